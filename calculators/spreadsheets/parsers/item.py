"""The items that a bag can hold from the start."""

from calculators.rules.items import KINDS, Item
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet


def _item(name: str, row: Row) -> Item:
    row.cells["prix"] = row.optional("prix").removesuffix("$").strip()
    figures = (row.integer(each, 0) if row.optional(each) else 0 for each in ("montant", "prix"))
    return Item(name, row.choice("genre", KINDS), *figures)


def items(sheet: Sheet) -> dict[str, Item]:
    return sheet.each(_item)
