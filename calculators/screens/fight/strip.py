"""The order of play, from the one whose turn it is."""

from typing import NamedTuple

from calculators.play.fight import order
from calculators.play.fight.order import Turn
from calculators.play.scene import Scene
from calculators.rendering.regions import Slot
from calculators.screens.fight.strip_turn import StripTurnView
from calculators.screens.shell.painter import Painter

_MOST_TURNS = 12
"""In a crowd, the other turns of the round are only counted."""


class Place(NamedTuple):
    key: str
    side: str
    inside: Slot


class StripView(NamedTuple):
    this_round: list[Place]
    has_active: bool
    next_round: list[Place] | None
    """None while it is too far off."""
    others: int
    round: int


def _places(painter: Painter, round: int, turns: list[Turn]) -> list[Place]:
    """Each keeps its key until it is played, so that a turn redraws none of the others."""
    places = []
    for who, score, lost_to in turns[:_MOST_TURNS]:
        key = f"turn-{round}-{who.id}"
        inside = painter.draw(key, StripTurnView(who.name, who.figures.types, score, lost_to))
        places.append(Place(key, who.side, inside))
    return places


def view(scene: Scene, painter: Painter) -> StripView:
    fight, waiting = scene.fight, order.this_round(scene)
    following = None if len(waiting) > _MOST_TURNS else order.coming(scene).next_round
    return StripView(
        _places(painter, fight.round, waiting),
        bool(waiting) and waiting[0].who.id == fight.active,
        None if following is None else _places(painter, fight.round + 1, following),
        max(len(following or waiting) - _MOST_TURNS, 0),
        fight.round + 1,
    )
