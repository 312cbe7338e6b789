"""An edit that makes another throw empties the dice, and they are never lost for it.

A run of edits in one field is one step to undo, and ending it on the same throw brings the dice
back: « 2 » and « 2d » were only on the way to « 2d6+4 ».
"""

from collections.abc import Callable

from calculators.forms import presses, throw
from calculators.forms.query import Query


def edited(before: Query, after: Query) -> list[str]:
    """The fields that differ, apart from the dice and the way back."""
    differing = presses.without_past(before).differences(presses.without_past(after))
    return [name for name in differing if not throw.holds_dice(name)]


def following(drawn: Query, query: Query, is_new_throw: Callable[[Query, Query], object]) -> Query:
    """`query` has its old dice emptied already."""
    fields = edited(drawn, query)
    changed_dice = list(filter(throw.holds_dice, drawn.differences(query)))
    if not fields or any(map(query.said, changed_dice)):
        return query
    gesture = f"dice:{','.join(fields)}"
    start, last_gesture = presses.undone(drawn)
    if last_gesture == gesture:
        # « + » then « − » leaves 0 where there was nothing.
        zeroed = {n: 0 for n in fields if query.said(n) == ["0"] and not start.said(n)}
        if is_new_throw(start.updated(zeroed), query):
            return presses.with_past_of(drawn, query)
        dice = {name: start.values(name) for name in filter(throw.holds_dice, start.names)}
        return presses.with_past_of(start, query.updated(dice))
    if changed_dice and is_new_throw(drawn, query):
        return presses.with_step(presses.with_past_of(drawn, query), drawn, gesture)
    return query
