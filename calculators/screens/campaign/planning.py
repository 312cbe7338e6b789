"""Putting the scenes that are left in order, evening by evening."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from calculators.base import limits
from calculators.play import campaign
from calculators.play.commands import Command
from calculators.screens.shell import news, pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.news import News
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session

_EVENINGS_AHEAD = 12


class PlanningView(NamedTuple):
    evenings: list[tuple[int, Choices]]
    numbers: list[int]
    """Those that a scene can be moved to."""
    news: News | None


@dataclass(kw_only=True)
class PlanningPanel(Panel):
    name = "planning"

    @button("scene-up", is_timeless=True)
    def move_up(self, session: Session, id: str) -> None:
        session.do_in_place(Command.of(campaign.move_scene_up, id))

    @button("plan", is_timeless=True)
    def plan(self, session: Session, id: str, evening: int) -> None:
        session.do_in_place(Command.of(campaign.plan_scene, id, evening))

    def view(self, session: Session) -> PlanningView:
        game = session.game
        left = [each for each in campaign.programme(game) if not each.is_played]
        planned = {each.evening for each in left}
        ahead = range(game.evening, game.evening + _EVENINGS_AHEAD)
        numbers = {0, *planned, *ahead, max(planned, default=0) + 1}
        return PlanningView(
            [(number, pieces.by_id(group)) for number, group in groupby(left, lambda e: e.evening)],
            sorted(each for each in numbers if each <= limits.EVENINGS),
            news.fresh(session),
        )
