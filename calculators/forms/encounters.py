"""Drawing a wild Pokémon. How likely each species is, is our own choice."""

from random import Random
from zlib import crc32

from calculators.data import pokedex
from calculators.data.pokedex.entry import Entry
from calculators.forms.query import Field, Query
from calculators.rules import environment
from calculators.rules.environment import Setting

LINK_FIELD = "rencontre"
_HIGHEST_SEED = 999_999_999


def seed(field: Field) -> int:
    return field.integer(0, _HIGHEST_SEED, default=0)


def any_seed(chance: Random) -> int:
    return chance.randrange(1, 1_000_000)


def new_seed(query: Query, argument: str, chance: Random) -> Query:
    return query.set("graine", any_seed(chance))


def chance_for(entry: Entry, seed: int) -> Random:
    """A species and a seed are a whole Pokémon, so a link needs no more."""
    return Random(seed << 32 | crc32(entry.name.encode()))


def dwellers(landscape: str, highest_level: int) -> list[Entry]:
    return [
        entry
        for entry in pokedex.index().entries
        if landscape in entry.landscapes and entry.level <= highest_level and entry.is_ordinary
    ]


def draw(candidates: list[Entry], climate: Setting | None, chance: Random) -> Entry:
    return chance.choice(
        [
            each
            for each in candidates
            for _ in range(environment.encounter_weight(each.types, climate))
        ]
    )
