"""How a wild Pokémon behaves."""

from fractions import Fraction

from calculators.rules.dice import InSix

STEPS = range(-2, 3)
SPECIES_WEIGHT = 3
NATURE_WEIGHT = 1

# The game gives −2, 0 and +2; the two steps between are our ruling.
_FIGHTS_IN_SIX = {-2: 0, -1: 2, 0: 3, 1: 4, 2: 6}


def with_nature(species: int, nature: int) -> int:
    """The nearest step to the weighted mean, a half going toward the species."""
    mean = weighted_mean(species, nature)
    return min(STEPS, key=lambda step: (abs(step - mean), abs(step - species)))


def weighted_mean(species: int, nature: int) -> Fraction:
    total = SPECIES_WEIGHT * species + NATURE_WEIGHT * nature
    return Fraction(total, SPECIES_WEIGHT + NATURE_WEIGHT)


def fight_roll(response: int) -> InSix:
    """Success is a fight, failure a flight."""
    return InSix(_FIGHTS_IN_SIX[response])


def profile_key(temperament: int, disposition: int) -> tuple[int, int]:
    """The overall behaviour depends on the two signs only."""
    return (temperament > 0) - (temperament < 0), (disposition > 0) - (disposition < 0)
