"""From a table's text to lines of cells."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from calculators.spreadsheets.findings import TableError

_DELIMITERS = ",;\t|"
# Put after the text: an unclosed quote swallows it, along with every row that follows.
_END = "\x01"
_MARKDOWN_RULING = re.compile("[:| ]*---[-:| ]*")

Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Grid:
    lines: list[Line]
    """Those that hold something, each with its number."""
    title: str = ""
    """Of a workbook's sheet."""
    unclosed_quote: int | None = None
    """Its line."""
    damage_in: Callable[[str], str] | None = None
    """For text from outside: what is wrong with a cell's accents, if anything."""


def tidy(cells: Iterable[str]) -> list[str]:
    return [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in cells]


def cuts(text: str, file: str) -> list[Grid]:
    """One for each possible delimiter."""
    return [_cut(text.removeprefix("\ufeff"), delimiter, file) for delimiter in _DELIMITERS]


def _cut(text: str, delimiter: str, file: str) -> Grid:
    stream = io.StringIO(f"{text}\n{_END}", newline="")
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True)
    lines: list[Line] = []
    start = 1
    try:
        for cells in map(tidy, reader):
            # A table copied from a chat comes between two such fences, or has a ruling.
            is_ruling = _MARKDOWN_RULING.fullmatch("".join(cells))
            if any(cells) and not cells[0].startswith("```") and not is_ruling:
                lines.append((start, cells))
            start = reader.line_num + 1
    except csv.Error:
        raise TableError(file, start, "case trop longue, ou guillemet jamais refermé.") from None
    last_line, last = lines.pop()
    return Grid(lines, unclosed_quote=None if last == [_END] else last_line)
