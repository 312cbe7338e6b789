"""Whose turn it is, and what has just happened."""

from typing import Literal, NamedTuple

from calculators.play.fight import ending
from calculators.screens.shell import news
from calculators.screens.shell.news import News
from calculators.screens.shell.session import Session


class StatusView(NamedTuple):
    phase: Literal["none", "set-up", "turn", "prompt", "pause", "over"]
    news: News
    title: str = ""
    round: int = 0
    active: str | None = None


def view(session: Session) -> StatusView:
    fight, latest = session.game.fight, news.latest(session)
    if fight is None:
        return StatusView("none", latest)
    if not fight.round:
        return StatusView("set-up", latest, fight.title)
    if fight.active:
        name = session.scene.find(fight.active).name
        return StatusView("turn", latest, round=fight.round, active=name)
    if fight.over:
        return StatusView("over", latest, round=ending.shown_round(fight))
    return StatusView("prompt" if fight.prompts else "pause", latest, round=fight.round)
