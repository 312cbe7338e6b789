"""Capture with berries: resistance, and the throw that must beat it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from calculators.rules import figures
from calculators.rules.dice import FACES, SIDES, chance_of

# Our reading of « pas hostile », on the Disposition scale.
WARY_DISPOSITION = 1
HOSTILE_DISPOSITION = 2


@dataclass(frozen=True)
class Target:
    """The berries still to give, of one kind or the other, to win on so many faces."""

    faces: int
    berries: int
    rare_berries: int


def berry_points(berries: int, rare_berries: int) -> int:
    worth = figures.in_force()
    return berries * worth.berry + rare_berries * worth.rare_berry


def takes_berries(disposition: int) -> bool:
    return disposition < HOSTILE_DISPOSITION


def resistance(level: int, points: int = 0) -> int:
    return max(0, figures.in_force().capture_resistance + level - points)


def is_caught(resistance: int, die: int) -> bool:
    return die > resistance


def chance(resistance: int) -> Fraction:
    return chance_of(lambda die: is_caught(resistance, die))


def die_needed(resistance: int) -> int | None:
    return next((die for die in FACES if is_caught(resistance, die)), None)


def targets(resistance: int) -> list[Target]:
    """What each better chance costs from here, from one face in six to all six."""
    worth = figures.in_force()
    missing = {faces: max(0, resistance - (SIDES - faces)) for faces in FACES}
    return [
        Target(faces, -(-points // worth.berry), -(-points // worth.rare_berry))
        for faces, points in missing.items()
    ]


def first_chance_from(resistance: int, berries: int, rare_berries: int) -> tuple[int, int]:
    """The berries to give out of those, with as few rare ones as will do. Else plain ones alone."""
    for rare in range(rare_berries + 1):
        plain = targets(resistance - berry_points(0, rare))[0].berries
        if plain <= berries:
            return plain, rare
    return targets(resistance)[0].berries, 0


if not TYPE_CHECKING:
    __getattr__ = figures.under_names(
        BASE_RESISTANCE="capture_resistance", BERRY="berry", RARE_BERRY="rare_berry"
    )
