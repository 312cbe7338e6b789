"""Paysages and Climats."""

from dataclasses import replace

from calculators.rules.environment import Setting
from calculators.spreadsheets import inheritance, references
from calculators.spreadsheets.parsers import mechanics
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet


def _setting(name: str, row: Row) -> Setting:
    return Setting(name, row.integer("niveau"), row.optional("description"))


def landscapes(sheet: Sheet) -> dict[str, Setting]:
    return sheet.each(_setting)


def _climate(name: str, row: Row) -> Setting:
    favoured = references.find_all(row, references.TYPE, row.items("types"))
    return replace(_setting(name, row), triggers=mechanics.of_bearer(row), favoured=tuple(favoured))


def climates(sheet: Sheet) -> dict[str, Setting]:
    inheritance.inherit(sheet, "nom")
    return sheet.each(_climate)
