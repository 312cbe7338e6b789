"""What the search box finds by name: for each, a title, a kind, an address and other spellings."""

import json

from calculators.data import pokedex, tables
from calculators.data.pokedex.entry import Entry
from calculators.rendering import passages


def _species(entry: Entry) -> tuple[str | int, ...]:
    """A form is found by its French name alone: the English one and the number are its species'."""
    row = (entry.name, "Pokédex", "calculateurs/fiche/?espece=*")
    if entry.number and pokedex.index().find(str(entry.number)) is entry:
        return (*row, *entry.keys[1:2], entry.number)
    return row


def listed() -> bytes:
    """A star in an address stands for the title. An integer is a Pokédex number."""
    talents = {each.name for each in tables.talents().values() if each.description}
    rows = [
        *((t.name, "règle", t.rule, *t.spellings) for t in tables.everyday_words().values()),
        *((t.name, "règle", t.rule, *t.spellings[1:]) for t in tables.terms().values()),
        *((n, "effet", passages.of_effect(n)) for n in tables.effects()),
        *((name, "talent", passages.of_talent(name)) for name in sorted(talents)),
        *map(_species, pokedex.index().entries),
    ]
    return json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode()
