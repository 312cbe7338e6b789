"""From a CSV file or a workbook to lines of cells."""

import io
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook

from calculators.base import limits
from calculators.building import formulas
from calculators.spreadsheets import decoding
from calculators.spreadsheets.findings import TableError
from calculators.spreadsheets.grids import Grid, tidy

# In order of precedence.
SUFFIXES = (".csv", ".xlsx", ".ods")


def grids(path: Path) -> list[Grid]:
    """Each sheet of a workbook, or a text as each possible delimiter cuts it."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.TABLE_BYTES + 1)
    except OSError:
        raise TableError(path.name, None, "le fichier est introuvable ou illisible.") from None
    if path.suffix.lower() in SUFFIXES[1:]:
        decoding.refuse_excess(data, path.name)
        return _sheets(data, path.name)
    return decoding.grids_of(decoding.text_of(data, path.name), path.name)


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return "oui" if value else "non"
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def _grid(book: CalamineWorkbook, title: str, failures: formulas.Failures) -> Grid:
    values = book.get_sheet_by_name(title).to_python(skip_empty_area=False)
    rows = {line: tidy(map(_as_typed, row)) for line, row in enumerate(values, 1)}
    for (line, column), text in failures.items():
        cells = rows.setdefault(line, [])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text
    lines = [(line, cells) for line, cells in sorted(rows.items()) if any(cells)]
    return Grid(lines, title, damage_in=decoding.damage_in)


def _sheets(data: bytes, file: str) -> list[Grid]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        failed = formulas.failed(data)
        found = [_grid(book, title, failed.get(title, {})) for title in book.sheet_names]
    except (CalamineError, *formulas.DAMAGE):
        cause = "ce classeur est illisible : il est abîmé, ou protégé par un mot de passe."
        raise TableError(file, None, cause) from None
    return found or [Grid([])]
