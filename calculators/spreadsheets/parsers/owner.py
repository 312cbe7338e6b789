"""The settings: a few figures, and which tables are the game's own."""

import re
from dataclasses import replace
from typing import NamedTuple

from calculators.base import french, limits, relays, typed
from calculators.data.tables import Options
from calculators.rules import figures, friendship
from calculators.rules.dice import SIDES, Draw
from calculators.spreadsheets.findings import FaultyTableError
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet


class Bounds(NamedTuple):
    field: str
    low: int
    high: int


MARKS = {table: f"{table}_maison" for table in ("natures", "paysages", "climats")}
"""The setting that says whether each of these tables is ours."""
MARKABLE = tuple(MARKS)
HIDDEN_TALENT, TEAM_SIZE = "talent_cache", "taille_equipe"
_RELAY = "relais"
USUAL_TEAM_SIZE = 6
RAREST = SIDES**3
FIGURES = {
    "resistance_capture": Bounds("capture_resistance", 0, limits.FIGURE),
    "baie": Bounds("berry", 1, limits.FIGURE),
    "baie_rare": Bounds("rare_berry", 1, limits.FIGURE),
    "prix_centre": Bounds("centre_price", 0, limits.FIGURE),
    "amitie_depart": Bounds("starter_friendship", friendship.LOWEST, friendship.HIGHEST),
    "bonus_surprise": Bounds("surprise_bonus", -limits.DICE, limits.DICE),
    "megas_par_jour": Bounds("megas_per_day", 0, limits.FIGURE),
}
_NEEDED = (HIDDEN_TALENT, *MARKS.values())
# Older tables lack the others.
NAMES = (*_NEEDED, TEAM_SIZE, *FIGURES, _RELAY)
_ONE_IN = re.compile(r"(?:1 ?(?:/|-? ?sur ?-?) ?)?(.*)")


def _one_in(row: Row) -> Draw:
    found = _ONE_IN.fullmatch(typed.fold(row.text("valeur")))
    options = found and typed.integer(found[1])
    if not options or not 2 <= options <= RAREST:
        quoted = french.quote(row.text("valeur"))
        cause = f"il faut une chance de « 1 sur 2 » à « 1 sur {RAREST} », pas {quoted}."
        row.fault(cause, "valeur")
        return Draw(RAREST)
    return Draw(row.keep("valeur", options))


def _relay(row: Row) -> str:
    if problem := relays.problem_with(row.text("valeur")):
        row.fault(problem, "valeur")
    return row.text("valeur")


def _source(row: Row) -> str:
    if not row.optional("valeur"):
        row.note("une valeur vide compte pour « non ».")
    return "maison" if row.flag("valeur") else "règle"


def options(sheet: Sheet) -> Options:
    named = ((row.choice("nom", NAMES), row) for row in sheet.by_name().values())
    rows = {name: row for name, row in named if "nom" not in row.faults}
    given = {name: row for name, row in rows.items() if row.optional("valeur")}
    settled = {
        field: given[name].integer("valeur", low, high)
        for name, (field, low, high) in FIGURES.items()
        if name in given
    }
    size = given.get(TEAM_SIZE)
    team_size = size.integer("valeur", 1, limits.POKEMON) if size else USUAL_TEAM_SIZE
    sources = {table: _source(rows[mark]) for table, mark in MARKS.items() if mark in rows}
    draw = _one_in(rows[HIDDEN_TALENT]) if HIDDEN_TALENT in rows else Draw(RAREST)
    if missing := [name for name in _NEEDED if name not in rows]:
        raise FaultyTableError([sheet.error(f"il manque le réglage « {n} ».") for n in missing])
    relay = _relay(given[_RELAY]) if _RELAY in given else ""
    return Options(draw, sources, team_size, replace(figures.OF_THE_GAME, **settled), relay)
