"""A workbook's formulas that have failed, which `python-calamine` reads as empty cells."""

import io
import re
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from calculators.spreadsheets.sheet import FORMULA_ERROR

Failures = dict[tuple[int, int], str]
"""What each cell shows, by its line, from 1, and its column, from 0."""
DAMAGE = (BadZipFile, ParseError, LookupError, ValueError)
_UNNAMED = "#ERROR!"


def _attribute(element: Element, name: str, default: str = "") -> str:
    """In whichever namespace."""
    values = (value for key, value in element.items() if key.rpartition("}")[2] == name)
    return next(values, default)


def _shown(text: str | None) -> str:
    return text if text and FORMULA_ERROR.fullmatch(text) else _UNNAMED


def _of_excel_sheet(sheet: Element) -> Failures:
    found = {}
    for cell in sheet.iterfind(".//{*}c[{*}f]"):
        value, place = cell.findtext("{*}v"), re.fullmatch("([A-Z]+)([0-9]+)", cell.get("r", ""))
        was_never_computed = not value and cell.get("t") not in ("str", "inlineStr")
        if place and (cell.get("t") == "e" or was_never_computed):
            column = 0
            for letter in place[1]:
                column = column * 26 + ord(letter) - ord("A") + 1
            found[int(place[2]), column - 1] = _shown(value)
    return found


def _of_excel(book: ZipFile) -> dict[str, Failures]:
    links = fromstring(book.read("xl/_rels/workbook.xml.rels"))
    paths = {each.get("Id"): each.get("Target", "").removeprefix("/xl/") for each in links}
    return {
        sheet.get("name", ""): _of_excel_sheet(
            fromstring(book.read(f"xl/{paths[_attribute(sheet, 'id')]}"))
        )
        for sheet in fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    }


def _of_open_document_sheet(sheet: Element) -> Failures:
    found, line = {}, 1
    for row in sheet.iterfind(".//{*}table-row"):
        column = 0
        for cell in row:
            text = cell.findtext("{*}p") or ""
            is_error = "error" in cell.attrib.values() or FORMULA_ERROR.fullmatch(text)
            if is_error and _attribute(cell, "formula"):
                found[line, column] = _shown(text)
            column += int(_attribute(cell, "number-columns-repeated", "1"))
        line += int(_attribute(row, "number-rows-repeated", "1"))
    return found


def failed(data: bytes) -> dict[str, Failures]:
    """By the title of their sheet."""
    with ZipFile(io.BytesIO(data)) as book:
        if "content.xml" not in book.namelist():
            return _of_excel(book)
        sheets = fromstring(book.read("content.xml")).iterfind(".//{*}table")
        return {_attribute(each, "name"): _of_open_document_sheet(each) for each in sheets}
