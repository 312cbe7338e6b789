"""One turn in the order of play."""

from typing import NamedTuple


class StripTurnView(NamedTuple):
    name: str
    types: list[str]
    score: int
    lost_to: str
