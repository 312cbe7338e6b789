"""Another fight is asked for while one is being set up."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base.errors import RefusedError
from calculators.play.model import Game
from calculators.screens.shell.buttons import button
from calculators.screens.shell.effects import FIGHT_PAGE, GoTo
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session


class PendingView(NamedTuple):
    title: str
    present: list[str]
    newcomer: str
    replacing: str
    joining: str


def has_set_up(game: Game) -> bool:
    return game.fight is not None and not game.fight.round and bool(game.fight.fighters)


@dataclass(kw_only=True)
class PendingPanel(Panel):
    name = "pending"

    newcomer: str = ""
    replacing: str = ""
    """The button that does what was asked, in the place of the set-up."""
    joining: str = ""
    """The one that adds to the set-up instead, if that can be done."""

    def check(self, session: Session) -> None:
        if not has_set_up(session.game) or not self.replacing:
            raise RefusedError("no-set-up")

    @button("keep-set-up")
    def keep(self, session: Session) -> None:
        session.abandon()
        session.effects.append(GoTo(FIGHT_PAGE))

    def view(self, session: Session) -> PendingView:
        present = [each.name for each in session.scene.combatants()]
        title = session.scene.fight.title
        return PendingView(title, present, self.newcomer, self.replacing, self.joining)
