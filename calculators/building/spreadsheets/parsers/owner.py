"""The owner's settings."""

import re

from calculators.base import french, limits, typed
from calculators.building.spreadsheets.row import Row
from calculators.building.spreadsheets.sheet import Sheet
from calculators.data.tables import Options
from calculators.rules.dice import SIDES, Draw

MARKABLE = ("natures", "paysages", "climats")
_NAMES = ("talent_cache", *(f"{table}_maison" for table in MARKABLE))
_TEAM_SIZE, _USUAL_TEAM_SIZE = "taille_equipe", 6
_ONE_IN = re.compile(r"(?:1 ?(?:/|-? ?sur ?-?) ?)?(.*)")
_RAREST = SIDES**3


def _one_in(row: Row) -> Draw:
    found = _ONE_IN.fullmatch(typed.fold(row.text("valeur")))
    options = found and typed.integer(found[1])
    if not options or not 2 <= options <= _RAREST:
        quoted = french.quote(row.text("valeur"))
        raise row.error(f"il faut une chance de « 1 sur 2 » à « 1 sur {_RAREST} », pas {quoted}.")
    return Draw(row.keep("valeur", options))


def options(sheet: Sheet) -> Options:
    rows = {row.choice("nom", (*_NAMES, _TEAM_SIZE)): row for row in sheet.by_name().values()}
    # Older tables lack it.
    size = rows.pop(_TEAM_SIZE, None)
    for name in _NAMES:
        if name not in rows:
            raise sheet.error(f"il manque le réglage « {name} ».")
    for row in rows.values():
        if not row.optional("valeur"):
            row.note("une valeur vide compte pour « non ».")
    is_ours = {table: rows[f"{table}_maison"].flag("valeur") for table in MARKABLE}
    sources = {table: "maison" if ours else "règle" for table, ours in is_ours.items()}
    team_size = size.integer("valeur", 1, limits.POKEMON) if size else _USUAL_TEAM_SIZE
    return Options(_one_in(rows["talent_cache"]), sources, team_size)
