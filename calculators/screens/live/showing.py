"""What the GM lets the table's screen show."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.play.commands import Command
from calculators.play.fight import staging
from calculators.play.model import Secret
from calculators.screens.fight.panels import FightPanel
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.session import Session


class ShowingView(NamedTuple):
    revealed: list[Secret]


@dataclass(kw_only=True)
class ShowingPanel(FightPanel):
    name = "table-screen"

    def view(self, session: Session) -> ShowingView:
        return ShowingView(session.scene.fight.shown)


@shared_button("reveal")
def toggle(session: Session, secret: Secret) -> None:
    revealed = {*session.scene.fight.shown} ^ {secret}
    session.do_in_place(Command.of(staging.reveal, sorted(revealed)))
