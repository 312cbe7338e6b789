"""A roll of which only the total matters: the table gives each die, or the total of its dice."""

from collections.abc import Sequence
from typing import Any

from calculators.base import french, typed
from calculators.base.errors import InputError
from calculators.data import notation
from calculators.forms.query import Field, Query
from calculators.rules.dice import Difference, Roll, Sum

TOTAL = "total_des"
FIELDS = ("de", TOTAL)
PREFIX = "de_"
"""In a form with several rolls, it starts the name of each field that holds dice or a total."""


def holds_dice(name: str) -> bool:
    return name in FIELDS or name.startswith(PREFIX)


def takes_total(roll: Roll | None) -> bool:
    return isinstance(roll, Sum | Difference) and roll.dice_needed > 1


def context(roll: Roll | None) -> dict[str, Any]:
    """What a calculator's template needs to draw its dice, even when a field holds a mistake."""
    return {
        "dice_needed": roll.dice_needed if roll else 0,
        "as_a_total": roll if takes_total(roll) else None,
    }


def dice_of_jet(query: Query) -> object:
    """What `jet` throws, whatever is then added. « 2d6+ » is on its way to a modifier."""
    try:
        roll = notation.read(typed.fold(query["jet"].raw).rstrip("+- "))
    except notation.NotationError:
        return None
    return roll.signs if isinstance(roll, Sum | Difference) else type(roll)


def is_given(query: Query) -> bool:
    return any(map(query.said, FIELDS))


def emptied(query: Query) -> Query:
    return query.updated({name: [] for name in FIELDS})


def _refuse_total_as_die(dice: Sequence[Field], roll: Sum | Difference) -> None:
    for at, die in enumerate(dice):
        try:
            die.die()
        except InputError as mistake:
            # Each digit takes a die, so « 10 » arrives as 1 and 0.
            texts = die.raw, dice[at - 1].raw + die.raw if at else ""
            if all(typed.integer(text) not in roll.dice_totals for text in texts):
                raise
            raise die.error(f"{mistake} Si c’est un total, il a sa case à côté.") from None


def announced(total: Field, dice: Sequence[Field], roll: Roll | None) -> int | None:
    """The total of the dice alone, if the table has given that in their place."""
    if not isinstance(roll, Sum | Difference) or not takes_total(roll):
        if total.blank:
            return None
        raise total.error("Ce jet n’additionne pas plusieurs dés : videz cette case.")
    _refuse_total_as_die(dice, roll)
    if total.blank:
        return None
    if any(not die.blank for die in dice):
        raise total.error("Donnez chaque dé, ou bien leur total, mais pas les deux.")
    value, possible = typed.integer(total.raw), roll.dice_totals
    if value is None or value not in possible:
        bounds = f"de {french.number(possible[0])} à {french.number(possible[-1])}"
        aside = f", sans le {french.signed(roll.modifier)}" if roll.modifier else ""
        raise total.error(f"Le total de ces {roll.dice_needed} dés va {bounds}{aside}.")
    return value
