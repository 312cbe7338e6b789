"""What each table must hold, and the objects that it becomes."""

from dataclasses import dataclass
from pathlib import Path

from calculators import french
from calculators.rules import behaviour
from calculators.rules.dice import SIDES
from calculators.rules.environment import Setting
from calculators.rules.nature import Nature, NatureTable
from calculators.tables.reader import Row, TableError, by_name, read

SOURCES = ("règle", "fiches", "maison")
AXES = ("temperament", "disposition", "reponse")


@dataclass(frozen=True)
class Label:
    """A name, where it comes from, and how to play it."""

    name: str
    source: str
    advice: str = ""


def _step(row: Row, column: str) -> int:
    return row.integer(column, min(behaviour.STEPS), max(behaviour.STEPS))


def _label(row: Row) -> Label:
    return Label(row.text("nom"), row.choice("source", SOURCES), row.optional("conseil"))


def settings(path: Path) -> dict[str, Setting]:
    return {
        name: Setting(name, row.integer("niveau"), row.optional("description"))
        for name, row in by_name(read(path, ["nom", "niveau"])).items()
    }


def natures(path: Path) -> NatureTable:
    cells: dict[tuple[int, int], Nature] = {}
    for name, row in by_name(read(path, ["de1", "de2", "nom", "temperament", "reponse"])).items():
        dice = row.integer("de1", 1, SIDES), row.integer("de2", 1, SIDES)
        if dice in cells:
            raise row.error(f"ces dés donnent déjà {french.quote(cells[dice].name)}.")
        cells[dice] = Nature(name, _step(row, "temperament"), _step(row, "reponse"))
    return NatureTable(cells)


def axes(path: Path) -> dict[str, dict[int, Label]]:
    labels: dict[str, dict[int, Label]] = {axis: {} for axis in AXES}
    for row in read(path, ["axe", "valeur", "nom", "source"]):
        steps, step = labels[row.choice("axe", AXES)], _step(row, "valeur")
        if step in steps:
            raise row.error(f"cette valeur s’appelle déjà {french.quote(steps[step].name)}.")
        steps[step] = _label(row)
    for axis, steps in labels.items():
        for step in behaviour.STEPS:
            if step not in steps:
                cause = f"il manque la valeur {french.signed(step)} de l’axe « {axis} »."
                raise TableError(path.name, None, cause)
    return labels
