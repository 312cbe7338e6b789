"""What the fight's main screens share: the status, and the roll that the fight waits for."""

from dataclasses import dataclass
from typing import ClassVar

from calculators.base import limits
from calculators.forms import throw
from calculators.forms.query import Field
from calculators.play.commands import Command
from calculators.play.fight import prompts, roster
from calculators.screens.fight import prompt, status
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box, Boxes, MainScreen, ViewModel
from calculators.screens.shell.session import Session


@dataclass(kw_only=True)
class FightScreen(MainScreen):
    layout: ClassVar[str] = "panel"

    revision: int = 0
    """That for which the prompt's fields were typed."""

    dice = Boxes("de")
    total = Box(throw.TOTAL)
    is_selfish = Box("egoiste")

    def prepare(self, session: Session) -> None:
        """On becoming the one that is shown."""

    def follow_game(self, session: Session) -> None:
        if self.revision != session.history.revision:
            self.revision = session.history.revision
            self.dice, self.total, self.is_selfish = [], None, False

    def _dice(self, count: int) -> list[Field]:
        return self.form.each("de", count)[: min(count, limits.DICE)]

    @button("roll-prompt")
    def answer(self, session: Session) -> None:
        roll = prompts.roll_of(session.scene, prompts.current(session.scene))
        typed = self._dice(roll.dice_needed)
        total = throw.announced(self.total, typed, roll)
        dice = list(map(session.roll, typed)) if total is None else []
        session.do(Command.of(prompts.answer_prompt, dice, total))

    @button("waive")
    def waive(self, session: Session) -> None:
        session.do(Command.of(prompts.waive_prompt))

    @button("replace")
    def replace(self, session: Session, id: str) -> None:
        session.do(Command.of(roster.replace_fallen, id, self.is_selfish.flag()))

    def status(self, session: Session) -> ViewModel:
        return status.view(session)

    def dock(self, session: Session) -> ViewModel | None:
        scene, fight = session.scene, session.game.fight
        if not (fight and fight.prompts):
            return None
        dice = self._dice(prompts.roll_of(scene, fight.prompts[0]).dice_needed)
        return prompt.view(session, dice, self.total, self.is_selfish)
