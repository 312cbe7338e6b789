"""Which of a trainer's Pokémon is to be traded."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Brief
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session


class TradeChoiceView(NamedTuple):
    offered: list[Brief]


@dataclass(kw_only=True)
class TradeChoicePanel(Panel):
    name = "trade-choice"

    def check(self, session: Session) -> None:
        session.scene.trainer(self.id)

    def view(self, session: Session) -> TradeChoiceView:
        scene, trainer = session.scene, session.scene.trainer(self.id)
        owned = (*scene.team(trainer), *scene.box(trainer))
        return TradeChoiceView([pieces.brief(each) for each in owned if not each.has_fled])
