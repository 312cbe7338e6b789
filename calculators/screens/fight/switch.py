"""Sending another Pokémon in the place of the active one."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.forms.query import Field
from calculators.play.commands import Command
from calculators.play.fight import prompts, roster
from calculators.screens.fight.panels import TurnPanel
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Brief
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session


class SwitchView(NamedTuple):
    substitutes: list[Brief]
    is_selfish: Field | None


@dataclass(kw_only=True)
class SwitchPanel(TurnPanel):
    name = "switch"

    is_selfish = Box("egoiste")

    @button("switch")
    def switch(self, session: Session, id: str) -> None:
        session.do(Command.of(roster.switch, id, self.is_selfish.flag()))

    def view(self, session: Session) -> SwitchView:
        leaving = session.scene.find(self.id)
        substitutes = list(map(pieces.brief, prompts.substitutes(session.scene, leaving)))
        return SwitchView(substitutes, self.is_selfish if leaving.rolls_friendship else None)
