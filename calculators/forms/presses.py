"""Buttons pressed on a form: the order in which they count, and the way back."""

from collections.abc import Sequence

from calculators.base import typed
from calculators.forms.query import Query

# Hidden fields: the form before each button that replaced something, and that button's verb.
EARLIER, EARLIER_VERB = "avant", "avant_bouton"
_STEPS = 5
_REMOVALS = ("remove", "remove-form")
# Tapped again before the screen has changed, these still mean the same row or the same throw.
_ONCE = (*_REMOVALS, "swap", "roll", "drop")


def in_safe_order(buttons: Sequence[str]) -> list[tuple[str, str]]:
    """Each verb and argument. Rows go last, from the bottom up, so that numbers keep their rows."""
    presses: list[tuple[str, str]] = []
    for verb, _, argument in (button.partition(":") for button in buttons):
        if verb not in _ONCE or (verb, argument) not in presses:
            presses.append((verb, argument))
    removals = [press for press in presses if press[0] in _REMOVALS]
    others = [press for press in presses if press not in removals]
    return others + sorted(removals, key=lambda press: -(typed.integer(press[1]) or 0))


def without_past(query: Query) -> Query:
    return query.set(EARLIER).set(EARLIER_VERB) if query.values(EARLIER) else query


def with_past_of(source: Query, query: Query) -> Query:
    return query.with_rows((EARLIER, EARLIER_VERB), source.rows((EARLIER, EARLIER_VERB)))


def with_step(query: Query, earlier: Query, verb: str) -> Query:
    steps = [*query.rows((EARLIER, EARLIER_VERB)), (str(without_past(earlier)), verb)]
    return query.with_rows((EARLIER, EARLIER_VERB), steps[-_STEPS:])


def after_typing(drawn: Query, query: Query) -> Query:
    """Going back would now lose what was typed, so it is no longer offered."""
    return without_past(query) if query.differences(drawn) else query


def undoable(before: Query, after: Query, verb: str) -> Query:
    """`after`, with the way back if the button has replaced or removed a value."""
    old, new = without_past(before), without_past(after)
    has_lost = any(
        value and new.said(name)[index : index + 1] != [value]
        for name in old.differences(new)
        for index, value in enumerate(old.said(name))
    )
    if not has_lost:
        return new if old.differences(new) else after
    return with_step(with_past_of(before, new), old, verb)


def undone(query: Query) -> tuple[Query, str]:
    """The form one step back, and the verb of the button that this undoes."""
    steps = query.rows((EARLIER, EARLIER_VERB))
    if not steps:
        return query, ""
    earlier, verb = steps.pop()
    return Query.of_form(earlier).with_rows((EARLIER, EARLIER_VERB), steps), verb
