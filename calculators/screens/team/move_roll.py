"""A move rolled from a card, large enough to show the table. It changes nothing."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import limits
from calculators.base.errors import InputError, RefusedError
from calculators.data import tables
from calculators.forms.query import Field
from calculators.play.events import Event
from calculators.play.fight import solo
from calculators.rendering import forecasts
from calculators.rendering.forecasts import Working
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import TalentState
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session

_NAMES = "La cible", "Un allié"


class MoveRollView(NamedTuple):
    rank: int
    move: str
    obstacle: str
    failure: Event | None
    damage: Event | None
    working: Working | None
    others: list[Event]
    bonus: Field | None
    uncounted: TalentState | None
    """A talent that has no rule here, and is the GM's to apply."""


@dataclass(kw_only=True)
class MoveRollPanel(Panel):
    name = "move-roll"
    is_docked = True

    move: int = 0
    seed: str = ""

    bonus = Box("bonus")

    @property
    def is_worth_keeping(self) -> bool:
        return False

    def check(self, session: Session) -> None:
        if self.move not in range(len(session.scene.find(self.id).moves)):
            raise RefusedError("no-move")

    def _rolled(self, session: Session) -> solo.SoloRoll:
        """Without the extra dice, while those are a mistake."""
        user = session.scene.find(self.id)
        try:
            return solo.roll(user, self.move, self.bonus.modifier(limits.DICE), self.seed, _NAMES)
        except (InputError, RefusedError) as mistake:
            session.painter.report(mistake)
            return solo.roll(user, self.move, 0, self.seed, _NAMES)

    def view(self, session: Session) -> MoveRollView:
        plan, obstacle, events, damage = self._rolled(session)
        failure = next((each for each in events if each["kind"] in ("miss", "hindered")), None)
        [target], talent = plan.foes, tables.talent(plan.user.talent)
        return MoveRollView(
            rank=self.move,
            move=pieces.move_name(plan.move.name, plan.move.category),
            obstacle=obstacle,
            failure=failure,
            damage=damage,
            working=forecasts.working(plan, target) if damage else None,
            others=[each for each in events if each is not damage and each["kind"] != "boosted"],
            bonus=self.bonus if damage else None,
            uncounted=None if talent and talent.triggers else pieces.talent(plan.user),
        )
