"""Any roll, with its odds."""

from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Any

from calculators.base import limits
from calculators.base.errors import InputError
from calculators.calculator import Calculator, Solution
from calculators.data import notation
from calculators.forms import throw
from calculators.forms.calculator import throw_roller
from calculators.query import Query
from calculators.rules.dice import D66, SIDES, Difference, InSix, Sum, chance_of_total


def solve(query: Query) -> Solution:
    roll = query["jet"].roll()
    announced = throw.announced(query[throw.TOTAL], query.each("de"), roll)
    dice = query.rolled(roll.dice_needed)
    working = {"roll": roll, "dice": dice, "announced": announced}
    if isinstance(roll, InSix):
        success = roll.succeeds(dice[0]) if dice else None
        return Solution({"reussite": success, "chance": str(roll.chance)}, working)
    total = roll.total(dice) if dice else None
    if announced is not None and not isinstance(roll, D66):
        total = roll.result(announced)
    ways = roll.ways()
    odds = {
        "adds": not isinstance(roll, D66),
        "chances": {value: Fraction(n, SIDES**roll.dice_needed) for value, n in ways.items()},
        "at_least": None if total is None else chance_of_total(roll, lambda other: other >= total),
    }
    return Solution({"total": total, "moyenne": str(roll.mean)}, working | odds)


def form_context(query: Query) -> dict[str, Any]:
    with suppress(InputError):
        return throw.context(query["jet"].roll())
    return throw.context(None)


def choose(query: Query, text: str, chance: Random) -> Query:
    return query.set("jet", text)


def nudge(query: Query, change: str, chance: Random) -> Query:
    """Add dice and points, given as `dice,points`, since a phone's keyboard is slow at both."""
    dice, points = map(int, change.split(","))
    roll = query["jet"].roll()
    if isinstance(roll, InSix):
        roll = InSix(min(max(roll.threshold + points, 0), SIDES))
    elif isinstance(roll, Difference):
        first, *others = roll.groups
        roll = Difference((first + dice or first, *others), roll.modifier + points)
    elif isinstance(roll, Sum):
        roll = Sum(min(roll.count + dice or roll.count, limits.DICE), roll.modifier + points)
    return choose(query, notation.display(roll), chance)


CALCULATOR = Calculator(
    name="des",
    title="Dés",
    summary="Tous les jets, et leurs chances",
    rule="regles/notations/#essayer",
    example="jet=2d6",
    solve=solve,
    actions={
        "roll": throw_roller(form_context),
        "choose": choose,
        "nudge": nudge,
    },
    voids_dice=(),
    rolls_needed=throw.dice_of_jet,
    form_context=form_context,
)
