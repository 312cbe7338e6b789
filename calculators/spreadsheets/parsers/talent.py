"""Talents: their names, their texts and their rules."""

from calculators.base import french, typed
from calculators.data.tables import VIDEO_GAMES, Talent
from calculators.spreadsheets import inheritance
from calculators.spreadsheets.parsers import mechanics
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet

_SOURCES = ("maison", "fiches", "règle", VIDEO_GAMES)


def _talent(row: Row) -> Talent:
    name = row.name("nom" if row.optional("nom") or not row.optional("anglais") else "anglais")
    source = row.choice("source", _SOURCES) if row.optional("source") else _SOURCES[0]
    triggers = mechanics.of_bearer(row)
    # A rule of the owner's is no longer a mere account of the video games.
    source = _SOURCES[0] if triggers and source == VIDEO_GAMES else source
    return Talent(name, row.optional("description"), source, triggers)


def _refuse_rivals(rows: list[tuple[Row, Talent]]) -> None:
    """Some talents of the video games share a French name. Only one of them can be looked up."""
    seen: dict[str, tuple[Row, Talent]] = {}
    for row, talent in rows:
        first_row, first = seen.setdefault(typed.key(talent.name), (row, talent))
        is_rival = (first.triggers, first.source) != (talent.triggers, talent.source)
        if is_rival and not row.sheet.is_of_first_release:
            row.fault(
                f"{french.quote(talent.name)} figure déjà à la ligne {first_row.line}.", "nom"
            )


def talents(sheet: Sheet) -> dict[str, Talent]:
    """Under the keys of their French and English names."""
    found: dict[str, Talent] = {}
    lines: dict[str, int] = {}
    added = inheritance.inherit(sheet, "anglais")
    rows = [(row, _talent(row)) for row in sheet.rows]
    for row, talent in rows:
        english = row.optional("anglais") or talent.name
        if english and (first := lines.setdefault(typed.key(english), row.line)) != row.line:
            row.fault(f"{french.quote(english)} figure déjà à la ligne {first}.", "nom")
        found[typed.key(english)] = talent
    _refuse_rivals(rows)
    found |= {typed.key(talent.name): talent for _, talent in rows}
    newer = [(row.cells["anglais"], _talent(row)) for row in added]
    return {
        typed.key(name): each for english, each in newer for name in (english, each.name)
    } | found
