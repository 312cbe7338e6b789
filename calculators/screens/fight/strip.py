"""The order of play, from the one whose turn it is."""

from typing import NamedTuple

from calculators.play.fight import order
from calculators.play.fight.order import Turn
from calculators.play.scene import Scene

_MOST_TURNS = 12
"""Of each round. In a crowd, the others are only counted."""


class Place(NamedTuple):
    name: str
    side: str
    types: list[str]
    score: int
    is_active: bool


class StripView(NamedTuple):
    this_round: list[Place]
    next_round: list[Place] | None
    """None while it is too far off."""
    others: int
    round: int


def view(scene: Scene) -> StripView:
    fight = scene.fight

    def places(turns: list[Turn], active: str | None) -> list[Place]:
        return [
            Place(who.name, who.side, who.figures.types, score, who.id == active)
            for who, score in turns[:_MOST_TURNS]
        ]

    waiting = order.this_round(scene)
    if len(waiting) > _MOST_TURNS:
        others = len(waiting) - _MOST_TURNS
        return StripView(places(waiting, fight.active), None, others, fight.round + 1)
    following = order.coming(scene).next_round
    others = max(len(following) - _MOST_TURNS, 0)
    return StripView(
        places(waiting, fight.active), places(following, None), others, fight.round + 1
    )
