"""Arranging a trainer's Pokémon: their order, and which stay in the Boîte."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.data import tables
from calculators.play.commands import Command
from calculators.play.team import lineup
from calculators.screens.shell import news, pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.news import News
from calculators.screens.shell.pieces import Brief
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session


class LineupView(NamedTuple):
    trainer: str
    team: list[Brief]
    box: list[Brief]
    size: int
    is_too_large: bool
    news: News | None


@dataclass(kw_only=True)
class LineupPanel(Panel):
    name = "lineup"

    def check(self, session: Session) -> None:
        session.scene.trainer(self.id)

    @button("move-up", is_timeless=True)
    def move_up(self, session: Session, id: str) -> None:
        session.do_in_place(Command.of(lineup.move_up, id))

    def view(self, session: Session) -> LineupView:
        scene, trainer = session.scene, session.scene.trainer(self.id)
        return LineupView(
            trainer.name,
            list(map(pieces.brief, scene.team(trainer))),
            list(map(pieces.brief, scene.box(trainer))),
            tables.options().team_size,
            lineup.room(session.game, trainer) < 0,
            news.fresh(session),
        )
