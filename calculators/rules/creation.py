"""A new Pokémon's sex."""

from calculators.rules.dice import InSix

FEMALE = "femelle"
MALE = "mâle"
SEXLESS = "asexué"
SEXES = (FEMALE, MALE, SEXLESS)


def sex(female_roll: InSix | None, die: int | None) -> str | None:
    """None while a die is needed and missing. A species with no roll has no sex."""
    if female_roll is None:
        return SEXLESS
    if female_roll.chance in (0, 1):
        return FEMALE if female_roll.chance else MALE
    if die is None:
        return None
    return FEMALE if female_roll.succeeds(die) else MALE
