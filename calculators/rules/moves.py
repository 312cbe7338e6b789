"""Capacités: their effects and their precision."""

from calculators.rules.dice import InSix

BASE_PRECISION = 6
EFFECT_COST = 1
OWN_TYPE_DICE = 1


def precision_roll(paid_effects: int) -> InSix:
    return InSix(max(0, BASE_PRECISION - EFFECT_COST * max(0, paid_effects - 1)))
