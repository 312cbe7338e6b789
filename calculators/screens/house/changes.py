"""How a row differs from what stood before it."""

from typing import Literal, NamedTuple

from calculators import house
from calculators.base import typed
from calculators.data import pokedex, tables
from calculators.house import rows, species_cells
from calculators.house.amendment import Amendment
from calculators.play.model import Cells, HouseRule
from calculators.screens.house import rule_menus
from calculators.spreadsheets.parsers.species import evolution_parts, listed_evolutions
from calculators.spreadsheets.row import NOTHING


class Shift(NamedTuple):
    column: str
    before: str | None
    """None in a row that is new."""
    after: str


class RowChange(NamedTuple):
    table: str
    name: str
    kind: Literal["new", "changed", "removed", "unruled"]
    """An item that is `unruled` loses its row, and stays known from play."""
    shifts: list[Shift]
    line: int = 0


def of_site(table: str, name: str) -> Cells:
    """Empty if it has no such row."""
    entry = pokedex.of_site().by_name.get(name) if table in house.OF_SPECIES else None
    if entry and table == "habitats":
        return {"paysages": species_cells.listed(entry.landscapes)}
    return species_cells.of_entry(entry) if entry else rows.site_row(table, name)


def _shown(column: str, text: str) -> str:
    if typed.key(text) in NOTHING:
        return ""
    if column in ("montant", "prix"):
        return "" if typed.integer(text) == 0 else text
    if column == "mecanique":
        return " ".join(
            rule_menus.in_french(house.rows_in_service(), each) for each in typed.items(text)
        )
    return text


def _laid_over(site: Cells, own: Cells) -> Cells:
    """Evolutions are added to the site's, unless the cell says that there is no other."""
    cells = site | own
    if "evolution" in cells:
        listed, keeps_others = listed_evolutions(cells["evolution"])
        others, _ = listed_evolutions(site.get("evolution", "") if keeps_others else "")
        by_species = {rows.key("especes", evolution_parts(e)[0]): e for e in [*others, *listed]}
        cells["evolution"] = " / ".join(by_species.values())
    return cells


def between(earlier: HouseRule | None, rule: HouseRule, line: int = 0) -> RowChange:
    """From an earlier rule of the campaign's or, with none, from the site's row."""
    if rule.is_removed:
        return RowChange(rule.table, rule.name, "removed", [], line)
    site = of_site(rule.table, rule.name)
    before, after = _laid_over(site, earlier.cells if earlier else {}), _laid_over(site, rule.cells)
    shifts = [
        Shift(
            column,
            _shown(column, before.get(column, "")) if before else None,
            _shown(column, after.get(column, "")),
        )
        for column in rows.columns(rule.table)
        if before.get(column, "") != after.get(column, "")
    ]
    # A description that was written from the rule says nothing more.
    said = [typed.fold(each.after) for each in shifts if each.column == "mecanique"]
    shifts = [e for e in shifts if e.column != "description" or typed.fold(e.after) not in said]
    return RowChange(rule.table, rule.name, "changed" if before else "new", shifts, line)


def withdrawal(rule: HouseRule) -> RowChange:
    if not of_site(rule.table, rule.name):
        return RowChange(rule.table, rule.name, "removed", [])
    return between(rule, rows.rule(rule.table, rule.name, {}))


def of_table(amendment: Amendment, table: str) -> list[RowChange]:
    # A rule may name a row that comes with it.
    with tables.serving(amendment.ruleset):
        written = [
            between(amendment.before.get(id), rule, amendment.lines.get(id, 0))
            for id, rule in amendment.written.items()
            if rule.table == table
        ]
    gone = (amendment.before[id] for id in amendment.withdrawn)
    return written + [withdrawal(each) for each in gone if each.table == table]
