"""The fight page before any fight."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.play.commands import Command
from calculators.play.fight import roster
from calculators.screens.fight import example
from calculators.screens.fight.main_screen import FightScreen
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.session import Session


class NoFightView(NamedTuple):
    can_undo: bool
    has_trainers: bool


@dataclass(kw_only=True)
class NoFightScreen(FightScreen):
    name = "no-fight"

    def view(self, session: Session) -> NoFightView:
        return NoFightView(bool(session.history.undo), bool(session.game.trainers))


@shared_button("new-fight")
def open_fight(session: Session) -> None:
    session.do(Command.of(roster.open_fight))


@shared_button("example")
def open_example(session: Session) -> None:
    session.do(*example.commands(session.chance))
