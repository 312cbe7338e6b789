"""Who can reach whom."""

FRONT = "front"
BACK = "arriere"
BOTH = "dynamax"
POSITIONS = (FRONT, BACK, BOTH)

PHYSICAL = "physique"
SPECIAL = "speciale"
CATEGORIES = (PHYSICAL, SPECIAL)


def can_reach(attacker: str, target: str, category: str) -> bool:
    return category == SPECIAL or BACK not in (attacker, target)
