"""A table as it arrives: its size, its encoding, and accents that a spreadsheet has damaged."""

import re
from dataclasses import replace

import charset_normalizer
from ftfy.badness import is_bad

from calculators.base import french, limits
from calculators.spreadsheets import grids
from calculators.spreadsheets.findings import TableError
from calculators.spreadsheets.grids import Grid

# With Mac Roman among them, sound files in the other three get misread.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# No French holds these. They are the accents of an old Mac, which ftfy misses: « DŽsert ».
_NOT_FRENCH = re.compile(r"[\ufffdŽƒ‰ˆÕ]|\w[™”ž]\w")
_SAVE_AGAIN = "enregistrez le fichier en « CSV UTF-8 »."


def refuse_excess(data: bytes, file: str) -> None:
    if len(data) > limits.TABLE_BYTES:
        raise TableError(file, None, f"le fichier dépasse {limits.TABLE_BYTES // 10**6} Mo.")


def text_of(data: bytes, file: str) -> str:
    refuse_excess(data, file)
    found = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if found is None or "\0" in (text := str(found)):
        raise TableError(file, None, f"ce n’est pas du texte lisible ; {_SAVE_AGAIN}")
    return text


def damage_in(cell: str) -> str:
    """Such as « ForÃªt », which a spreadsheet has misread and then saved."""
    if cell.isascii() or not (is_bad(cell) or _NOT_FRENCH.search(cell)):
        return ""
    return f"les accents de {french.quote(cell)} sont abîmés ; retapez-les, puis {_SAVE_AGAIN}"


def grids_of(text: str, file: str) -> list[Grid]:
    # Through UTF-8 and back, since half a surrogate pair could not be saved.
    data = text.encode(errors="replace")
    refuse_excess(data, file)
    return [replace(each, damage_in=damage_in) for each in grids.cuts(data.decode(), file)]
