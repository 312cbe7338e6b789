"""One action in a fight's log."""

from typing import NamedTuple

from calculators.play.events import Event


class EntryView(NamedTuple):
    events: list[Event]
