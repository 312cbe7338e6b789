"""The table of natures."""

from pathlib import Path

from calculators import french
from calculators.rules.dice import SIDES
from calculators.rules.nature import Nature, NatureTable
from calculators.tables.parsers.behaviour import step
from calculators.tables.reader import by_name, read


def natures(path: Path) -> NatureTable:
    cells: dict[tuple[int, int], Nature] = {}
    for name, row in by_name(read(path, ["de1", "de2", "nom", "temperament", "reponse"])).items():
        dice = row.integer("de1", 1, SIDES), row.integer("de2", 1, SIDES)
        if dice in cells:
            raise row.error(f"ces dés donnent déjà {french.quote(cells[dice].name)}.")
        cells[dice] = Nature(name, step(row, "temperament"), step(row, "reponse"))
    return NatureTable(cells)
