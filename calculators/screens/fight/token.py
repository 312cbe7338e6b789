"""One combatant on the field."""

from typing import NamedTuple

from calculators.play.combatant import Combatant
from calculators.play.model import Fight
from calculators.rendering.regions import Slot
from calculators.screens.shell import pieces
from calculators.screens.shell.painter import Painter
from calculators.screens.shell.pieces import Marks, Vitals


class TokenView(NamedTuple):
    id: str
    name: str
    types: list[str]
    picture: str
    trainer: str
    vitals: Vitals
    marks: Marks | None
    is_active: bool
    has_acted: bool
    is_button: bool


def draw(painter: Painter, fight: Fight, each: Combatant, is_button: bool) -> Slot:
    """In a crowd, comparing a token's records is much quicker than building its view model."""
    id = each.id
    turn = id == fight.active, id in fight.acted
    source = each.pokemon, each.fighter, each.trainer, fight.weather, fight.over, turn, is_button
    return painter.draw_from(f"token-{id}", source, lambda: _view(each, *turn, is_button))


def _view(each: Combatant, is_active: bool, has_acted: bool, is_button: bool) -> TokenView:
    return TokenView(
        each.id,
        each.name,
        each.figures.types,
        each.picture,
        each.trainer.name if each.trainer else "",
        pieces.vitals(each),
        pieces.marks(each),
        is_active,
        has_acted,
        is_button,
    )
