"""Who can reach whom."""

from collections.abc import Sequence

FRONT = "front"
BACK = "arriere"
BOTH = "dynamax"
POSITIONS = (FRONT, BACK, BOTH)

PHYSICAL = "physique"
SPECIAL = "speciale"
CATEGORIES = (PHYSICAL, SPECIAL)


def can_reach(attacker: str, target: str, category: str) -> bool:
    return category == SPECIAL or BACK not in (attacker, target)


def is_pursued(standing: Sequence[str]) -> bool:
    """Given the positions of a side's Pokémon that are on the field and not K.O."""
    return bool(standing) and all(position == BACK for position in standing)
