"""Any other action, which the GM settles."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.forms.query import Field
from calculators.play.commands import Command
from calculators.play.fight import turns
from calculators.screens.fight.panels import TurnPanel
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session


class OtherView(NamedTuple):
    name: str
    deed: Field


@dataclass(kw_only=True)
class OtherPanel(TurnPanel):
    name = "other"

    deed = Box("quoi")

    @button("other")
    def note(self, session: Session) -> None:
        session.do(Command.of(turns.do_something_else, self.deed.text() or "autre chose"))

    def view(self, session: Session) -> OtherView:
        return OtherView(session.scene.find(self.id).name, self.deed)
