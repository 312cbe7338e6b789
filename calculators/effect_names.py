"""A move's effects as players name them: from the table, or their own."""

import re
from collections.abc import Iterable

from calculators import limits, tables, typed
from calculators.query import Field
from calculators.rules.moves import Effect

FREE_MARK = " (gratuit)"
_MARKED_FREE = re.compile(r"(.+?) ?\(gratuite?\)", re.IGNORECASE)


def find(text: str) -> Effect:
    """The table's effect, or else the player's own, which is free if its name says so."""
    if text in tables.effects():
        return tables.effects()[text]
    marked = _MARKED_FREE.fullmatch(text)
    name = marked[1] if marked else text
    listed = typed.match(name, tables.effects())
    return tables.effects()[listed] if listed else Effect(name, free=bool(marked))


def write(effect: Effect) -> str:
    return effect.name + (FREE_MARK if effect.free and not effect.description else "")


def distinct(names: Iterable[str]) -> list[Effect]:
    """An effect named twice counts once."""
    return list({typed.key(effect.name): effect for effect in map(find, names)}.values())


def read(fields: Iterable[Field]) -> list[Effect]:
    names: list[str] = []
    for field in fields:
        names += field.items()
        for name in field.items():
            Field(field.name, write(find(name)), field.index).text()
        if len(names) > limits.EFFECTS:
            raise field.error(f"Une capacité compte au plus {limits.EFFECTS} effets.")
    return distinct(names)
