"""The names of each behaviour step, and of each overall behaviour."""

from itertools import product

from calculators.base import french
from calculators.data.tables import AXES, Label
from calculators.rules import behaviour
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet

SOURCES = ("règle", "fiches", "maison")
SIGNS = {"négatif": -1, "nul": 0, "positif": 1}


def step(row: Row, column: str) -> int:
    return row.integer(column, min(behaviour.STEPS), max(behaviour.STEPS))


def _label(row: Row) -> Label:
    return Label(row.text("nom"), row.choice("source", SOURCES), row.optional("conseil"))


def axes(sheet: Sheet) -> dict[str, dict[int, Label]]:
    labels: dict[str, dict[int, Label]] = {axis: {} for axis in AXES}
    for row in sheet.rows:
        steps, value = labels[row.choice("axe", AXES)], step(row, "valeur")
        is_placed, label = not row.is_faulty, _label(row)
        if is_placed and steps.setdefault(value, label) is not label:
            row.fault(f"cette valeur s’appelle déjà {french.quote(steps[value].name)}.")
    for axis, value in () if sheet.mistakes else product(AXES, behaviour.STEPS):
        if value not in labels[axis]:
            cause = f"il manque la valeur {french.signed(value)} de l’axe « {axis} »."
            sheet.keep_mistake(sheet.error(cause))
    return labels


def profiles(sheet: Sheet) -> dict[tuple[int, int], Label]:
    labels: dict[tuple[int, int], Label] = {}
    for row in sheet.rows:
        first, second = (SIGNS[row.choice(axis, list(SIGNS))] for axis in AXES[:2])
        is_placed, label = not row.is_faulty, _label(row)
        if is_placed and (taken := labels.setdefault((first, second), label)) is not label:
            row.fault(f"cette case s’appelle déjà {french.quote(taken.name)}.")
    for temperament, disposition in () if sheet.mistakes else product(SIGNS, SIGNS):
        if (SIGNS[temperament], SIGNS[disposition]) not in labels:
            sheet.keep_mistake(sheet.error(f"il manque la case « {temperament}, {disposition} »."))
    return labels
