"""A move's effects as players name them: from the table, or their own."""

import re
from collections.abc import Iterable, Sequence

from calculators.base import typed
from calculators.data import tables
from calculators.rules.moves import FOE, FOES, Effect
from calculators.rules.triggers import Verb

FREE_MARK = " (gratuit)"
_MARKED_FREE = re.compile(r"(.+?) ?\(gratuite?\)", re.IGNORECASE)


@tables.derived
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


def move_name(move_type: str, names: Sequence[str]) -> str:
    """For a move that nobody has named."""
    effects = [effect for effect in distinct(names) if not effect.mechanics.widens]
    is_attack = any(effect.mechanics.has(Verb.STRIKE) for effect in effects)
    return f"Attaque {move_type}" if is_attack or not effects else effects[0].name


@tables.derived
def _plain_damage() -> tuple[str, ...]:
    striking = [each for each in tables.effects().values() if each.mechanics.has(Verb.STRIKE)]
    striking.sort(key=lambda each: (len(each.mechanics.in_move), each.target != FOE))
    return tuple(each.name for each in striking[:1])


def plain_damage() -> list[str]:
    """The effects of an attack that only deals damage: one, if the table has any."""
    return list(_plain_damage())


def at_every_foe() -> list[str]:
    """The effect that widens a move to all foes, if the table has any."""
    widening = (each for each in tables.effects().values() if each.mechanics.widens)
    return [each.name for each in widening if each.target == FOES][:1]
