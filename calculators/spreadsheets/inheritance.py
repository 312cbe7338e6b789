"""Give a table of the first release the columns that came later."""

from dataclasses import replace

from calculators.base import french, typed
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet


def inherit(sheet: Sheet, column: str) -> list[Row]:
    """Fill them from the default rows, matched by `column`. Returns the rows that it lacks."""
    if all(map(sheet.has, sheet.layout.newer)):
        return []
    defaults = sheet.library.defaults.sheet(sheet.table)
    newer = [each for each in sheet.layout.newer if defaults.has(each)]
    absent = [each for each in newer if not sheet.has(each)]
    if not absent:
        return []
    originals = {typed.key(row.cells[column]): row for row in defaults.rows}
    for row in sheet.rows:
        if original := originals.pop(typed.key(row.cells[column]), None):
            # What the owner has written is not credited to the default's source.
            is_own = any(map(row.cells.get, newer))
            taken = [each for each in absent if each != "source"] if is_own else newer
            row.cells.update({each: original.cells[each] for each in taken})
    titles = french.listing([f"« {each} »" for each in absent])
    sheet.note(f"la table d’origine fournit ce qui manque à ce fichier : {titles}.")
    return [replace(row, sheet=sheet, values={}, faults=[]) for row in originals.values()]
