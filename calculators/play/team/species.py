"""Pokémon made from the Pokédex. They keep these figures, whatever it later says."""

from random import Random

from calculators.base import limits
from calculators.data import effect_names, pokedex, tables
from calculators.data.pokedex.entry import Entry
from calculators.play.model import Figures, Form, FormKind, Move, Pokemon
from calculators.play.scene import new_id
from calculators.rules import zones
from calculators.rules.forms import DAILY_KINDS

# A Gigamax keeps its figures, and the tracker offers it to any Pokémon.
_KINDS: dict[str, FormKind] = {"mega": "mega", "primo": "primo", "autre": "autre"}


def figures(entry: Entry) -> Figures:
    return Figures(list(entry.types), entry.hp, entry.damage, entry.speed)


def form_talent(entry: Entry) -> str:
    """Nothing for a form that keeps the Pokémon's own."""
    if entry.kind not in DAILY_KINDS:
        return ""
    return entry.talents[0] if entry.talents else tables.UNKNOWN_TALENT


def moves(entry: Entry, chance: Random, level: int | None = None) -> list[Move]:
    return [
        Move(
            effect_names.move_name(each.type, each.effects),
            each.type,
            "speciale" if each.category == zones.SPECIAL else "physique",
            list(each.effects),
        )
        for each in entry.propose_moves(chance, level)
    ]


def forms(entry: Entry) -> list[Form]:
    return [
        Form(other.name, _KINDS[other.kind], figures(other), form_talent(other))
        for other in pokedex.index().forms_of(entry)
        if other.turns_from == entry.name and other.kind in _KINDS
    ][: limits.FORMS]


def wild(entry: Entry, chance: Random) -> Pokemon:
    traits = entry.roll_traits(chance)
    return Pokemon(
        new_id(chance),
        entry.name,
        figures(entry),
        species=entry.name,
        level=entry.level,
        nature=traits["nature"],
        talent=traits["talent"],
        sex=traits["sexe"],
        moves=moves(entry, chance),
        forms=forms(entry),
    )
