"""The site's rows and a campaign's, as cells of text."""

from collections.abc import Iterable
from hashlib import sha256
from typing import get_args

from calculators import house
from calculators.base import french, typed
from calculators.data import tables
from calculators.data.pokedex.index import key as species_key
from calculators.play.model import Cells, HouseRule, RuleTable
from calculators.spreadsheets.layouts import LAYOUTS
from calculators.spreadsheets.row import NOTHING

TABLES: tuple[RuleTable, ...] = get_args(RuleTable)
NAME = "nom"
REMOVABLE = ("objets", "paysages", "climats")
_ID_LENGTH = 12
_IN_A_LIST = (",", ";", "/")
_IN_A_SENTENCE = (*_IN_A_LIST, " et ", " sur ", " jet ", " alors ")
_SEPARATORS = {
    "especes": (*_IN_A_LIST, ":"),
    "talents": _IN_A_LIST,
    "paysages": _IN_A_LIST,
    "effets": _IN_A_SENTENCE,
    "climats": _IN_A_SENTENCE,
}


def file_of(table: str) -> str:
    return f"{table}.csv"


def columns(table: str) -> tuple[str, ...]:
    return LAYOUTS[file_of(table)].columns


def key(table: str, name: str) -> str:
    """What two spellings of a row's name have in common."""
    return species_key(name) if table in house.OF_SPECIES else typed.key(name)


def problem_with(table: str, name: str) -> str:
    """Why another cell could not cite a row of that name, if it could not."""
    if not key(table, name) or typed.key(name) in (*NOTHING, "total"):
        return "choisissez un autre nom." if name else "donnez-lui un nom."
    if used := [
        f"« {each.strip()} »" for each in _SEPARATORS.get(table, ()) if each in name.lower()
    ]:
        return f"ce nom ne peut pas contenir {french.listing(used, 'ni')}."
    return ""


def id_of(table: str, name: str = "") -> str:
    """The same on every device, so that two never hold rival rows."""
    return sha256(f"{table} {key(table, name)}".encode()).hexdigest()[:_ID_LENGTH]


def rule(table: RuleTable, name: str, cells: Cells) -> HouseRule:
    return HouseRule(id_of(table, name), table, name, cells)


def of_site(table: str) -> list[Cells]:
    return house.site_rows()[table]


def name_in(cells: Cells) -> str:
    """A talent may have only its English one."""
    return cells.get(NAME) or cells.get("anglais", "")


@tables.derived
def _by_key(table: str) -> dict[str, Cells]:
    english = {typed.key(each["anglais"]): each for each in of_site(table) if each.get("anglais")}
    return english | {key(table, name_in(each)): each for each in of_site(table)}


def site_row(table: str, name: str) -> Cells:
    """Empty if the site has none of that name."""
    with tables.serving(tables.of_site()):
        return _by_key(table).get(key(table, name), {})


def laid_over(site: Cells, own: HouseRule) -> Cells:
    """A species' cells keep « aucun », since their site row is itself laid over an estimate."""
    cells = site | own.cells
    if own.table not in house.OF_SPECIES:
        cells = {column: text for column, text in cells.items() if typed.key(text) not in NOTHING}
    is_rewritten = own.table == "talents" and own.cells.keys() & {"description", "mecanique"}
    if is_rewritten and "source" not in own.cells:
        cells["source"] = "maison"
    return cells | {NAME: own.name}


def merged(own: HouseRule) -> Cells:
    return laid_over(site_row(own.table, own.name), own)


def whole(table: str, rules: Iterable[HouseRule]) -> list[Cells]:
    """The table as it stands under these rules of it: the site's rows, then the new ones."""
    by_key = {key(table, each.name): each for each in rules}
    if table == "natures":
        return next((each.rows for each in by_key.values()), of_site(table))
    found, new = [], dict(by_key)
    for cells in of_site(table):
        own = by_key.get(known := key(table, name_in(cells)))
        new.pop(known, None)
        if not (own and own.is_removed):
            found.append(laid_over(cells, own) if own else cells)
    return found + [laid_over({}, each) for each in new.values() if not each.is_removed]
