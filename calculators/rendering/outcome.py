"""An attack's damage and events, arranged to be read at a glance."""

from collections.abc import Iterable
from itertools import groupby

from calculators.base import french
from calculators.data import notation
from calculators.play.events import Event
from calculators.rules.dice import Sum


def damage(roll: Sum) -> str:
    """`2d6 dégâts`, `1 dégât`."""
    if roll.dice_needed:
        return f"{notation.display(roll)} dégâts"
    return french.count(max(roll.modifier, 0), "dégât")


def lines(events: Iterable[Event]) -> list[list[Event]]:
    """A line for each Pokémon in turn. The engine tells each K.O. last: it joins its cause."""
    told: list[Event] = []
    for event in events:
        earlier = [at for at, each in enumerate(told) if each.get("who") == event.get("who")]
        told.insert(earlier[-1] + 1 if event["kind"] == "ko" and earlier else len(told), event)
    return [list(line) for _, line in groupby(told, key=lambda event: event.get("who"))]
