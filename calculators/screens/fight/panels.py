"""Panels whose subject is a fight, or one turn of it."""

from dataclasses import dataclass

from calculators.base.errors import RefusedError
from calculators.play.fight import turns
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session


@dataclass(kw_only=True)
class FightPanel(Panel):
    def prepare(self, session: Session) -> None:
        self.origin = str(session.scene.fight.number)
        super().prepare(session)

    def check(self, session: Session) -> None:
        if self.origin != str(session.scene.fight.number):
            raise RefusedError("other-fight")


@dataclass(kw_only=True)
class TurnPanel(Panel):
    """Its id is that of the Pokémon whose turn it was opened on."""

    is_docked = True

    def _turn(self, session: Session) -> str:
        fight = session.scene.fight
        return f"{fight.number} {fight.round}"

    def prepare(self, session: Session) -> None:
        self.origin = self._turn(session)
        super().prepare(session)

    def check(self, session: Session) -> None:
        if turns.actor(session.scene).id != self.id or self.origin != self._turn(session):
            raise RefusedError("turn-has-changed")
