"""In the place of any page whose save cannot be opened."""

from typing import NamedTuple

from calculators.rendering.refusals import worded
from calculators.saves.documents import UnreadableError
from calculators.screens.shell.shelf import Shelf


class UnreadableView(NamedTuple):
    problem: str
    is_newer: bool
    campaign: str
    others: dict[str, str]


def view(problem: UnreadableError, shelf: Shelf) -> UnreadableView:
    others = {id: shelf.name(id) for id in shelf.names if id != shelf.current}
    campaign = shelf.current_name if others else ""
    return UnreadableView(str(worded(problem)), problem.reason == "newer", campaign, others)
