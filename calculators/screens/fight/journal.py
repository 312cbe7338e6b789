"""Entries of a fight's log."""

from typing import NamedTuple

from calculators.play.events import Event


class JournalView(NamedTuple):
    entries: list[list[Event]]
