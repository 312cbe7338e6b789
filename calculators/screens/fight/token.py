"""One combatant on the field."""

from typing import NamedTuple

from calculators.play.combatant import Combatant
from calculators.play.model import Fight
from calculators.screens.shell import pieces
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


def view(fight: Fight, each: Combatant, is_button: bool) -> TokenView:
    id = each.id
    return TokenView(
        id,
        each.name,
        each.figures.types,
        each.picture,
        each.trainer.name if each.trainer else "",
        pieces.vitals(each),
        pieces.marks(each),
        id == fight.active,
        id in fight.acted,
        is_button,
    )
