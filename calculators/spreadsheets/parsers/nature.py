"""The table of natures, keyed by two separate dice or by their sum."""

import re
from dataclasses import replace
from itertools import product

from calculators.base import french, typed
from calculators.rules.dice import FACES, SIDES
from calculators.rules.nature import Nature, NatureTable
from calculators.spreadsheets.grids import Grid
from calculators.spreadsheets.parsers.behaviour import step
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet

SUM_COLUMNS = ("somme", "total", "2d6")
_LINES_TO_THE_DICE = 5
_NO_NATURE = ("", "relancer", "relancez")
_SUMS = range(2, 2 * SIDES + 1)
_RANGE = re.compile(r"([0-9]+) ?(?:-|a|\.\.) ?([0-9]+)")


def unfolded(grid: Grid) -> Grid:
    """One that has a die in its rows and the other in its columns, as the site shows it."""
    faces = list(map(str, FACES))
    for at, (line, cells) in enumerate(grid.lines[:_LINES_TO_THE_DICE]):
        heads, body = [cell for cell in cells if cell in faces], grid.lines[at + 1 :]
        is_header = len(heads) > 2 and heads == faces[: len(heads)]
        if is_header and body and all(row[0] in faces for _, row in body):
            rows = [
                (number, [row[0], second, name])
                for number, row in body
                for second, name in zip(heads, row[1:], strict=False)
                if typed.key(name) not in _NO_NATURE
            ]
            return replace(grid, lines=[(line, ["de1", "de2", "nom"]), *rows])
    return grid


def _nature(row: Row) -> Nature:
    return Nature(row.text("nom"), _step(row, "temperament"), _step(row, "reponse"))


def natures(sheet: Sheet) -> NatureTable:
    column = next(filter(sheet.has, SUM_COLUMNS), None)
    if not column and not sheet.has("de1") and not sheet.has("de2"):
        raise sheet.error(
            "il manque la colonne « somme », ou bien « de1 » et « de2 ».", sheet.header_line
        )
    if not column:
        sheet.require("de1", "de2")
    elif sheet.has("de1"):
        sheet.note(f"avec une colonne « {column} », « de1 » et « de2 » ne sont pas lues.")
    named = sheet.by_name(may_repeat=not column)
    cells: dict[tuple[int, int], Nature] = {}
    by_sum: dict[int, Row] = {}
    has_lost_dice = False
    for row in sheet.rows:
        if column:
            sums = _span(row, column, _SUMS)
            pairs = [(a, b) for a, b in product(FACES, FACES) if a + b in sums]
            by_sum |= dict.fromkeys(sums, row)
        else:
            pairs = list(product(_span(row, "de1", FACES), _span(row, "de2", FACES)))
        has_lost_dice = has_lost_dice or not pairs
        nature, first = _nature(row), named.get(typed.match(row.text("nom"), named) or "", row)
        if not column and first is not row and _nature(first) != nature:
            row.fault(f"{french.quote(nature.name)} figure autrement à la ligne {first.line}.")
        for dice in [each for each in pairs if each in cells][:1]:
            roll = f"la somme {sum(dice)} donne" if column else "ces dés donnent"
            row.fault(f"{roll} déjà {french.quote(cells[dice].name)}.")
        cells |= {dice: nature for dice in pairs if dice not in cells}
    if column and not has_lost_dice:
        _refuse_gaps(by_sum)
    return NatureTable(cells, by_sum=bool(column))


def _step(row: Row, column: str) -> int:
    return step(row, column) if row.optional(column) else row.keep(column, 0)


def _span(row: Row, column: str, allowed: range) -> list[int]:
    """`7`, `2-4` or `2 à 4`."""
    text = typed.fold(row.text(column))
    found = _RANGE.fullmatch(text)
    low, high = (typed.integer(end) or 0 for end in (found.groups() if found else (text, text)))
    if low not in allowed or high not in allowed or low > high:
        row.expect(
            column,
            f"un nombre de {allowed[0]} à {allowed[-1]} ou une plage comme « 2 à 4 » "
            "(un tableur fait de 2-4 une date)",
        )
        return []
    return row.keep(column, list(range(low, high + 1)))


def _refuse_gaps(rows: dict[int, Row]) -> None:
    for total in _SUMS:
        if total not in rows:
            nearest = rows[min(rows, key=lambda other: abs(other - total - 0.1))]
            nearest.fault(f"aucune ligne ne donne la somme {total}.")
