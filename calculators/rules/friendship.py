"""Amitié: where it starts, and the rolls that move it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from calculators.rules import figures
from calculators.rules.dice import FACES

FLEES_AT = 0
LOWEST = 1
HIGHEST = 5

CAUGHT_AFTER_FIGHT = 1
CAUGHT_PEACEFULLY = 2
TRADE_THRESHOLD = 2
TRADED_LOW = 1
TRADED_HIGH = 2
EVOLUTION_CAP = 2


def of_starter() -> int:
    return figures.in_force().starter_friendship


def after_capture(fought: bool) -> int:
    return CAUGHT_AFTER_FIGHT if fought else CAUGHT_PEACEFULLY


def starts() -> dict[str, int]:
    """For each way of getting a Pokémon that has had no trainer."""
    return {
        "depart": of_starter(),
        "capture-combat": after_capture(fought=True),
        "capture-sans-combat": after_capture(fought=False),
    }


def after_trade(level: int) -> int:
    return TRADED_LOW if level <= TRADE_THRESHOLD else TRADED_HIGH


def after_evolution(level: int) -> int:
    return min(level, EVOLUTION_CAP)


def after_loss_roll(level: int, die: int) -> int:
    return max(FLEES_AT, level - 1) if die > level else level


def after_gain_roll(level: int, die: int) -> int:
    return min(HIGHEST, level + 1) if die <= level else level


def moving_faces(roll: Callable[[int, int], int], level: int) -> list[int]:
    """The faces on which a loss or a gain roll changes the level."""
    return [die for die in FACES if roll(level, die) != level]


def flees(level: int) -> bool:
    return level == FLEES_AT


ROLLS = {"perte": after_loss_roll, "gain": after_gain_roll}


if not TYPE_CHECKING:
    __getattr__ = figures.under_names(STARTER="starter_friendship")
