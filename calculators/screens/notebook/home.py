"""The notebook's list of pages, and its search."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.forms.query import Field
from calculators.screens.notebook import search
from calculators.screens.notebook.search import Finding
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box, Subpage
from calculators.screens.shell.session import Session
from calculators.screens.team import home as team_home

_MOST_FINDINGS = 30


class PageLine(NamedTuple):
    id: str
    name: str
    is_shared: bool


class NotebookView(NamedTuple):
    wanted: Field
    findings: list[Finding] | None
    others: int
    pages: list[PageLine]
    evening: int
    milestones: int


@dataclass(kw_only=True)
class NotebookScreen(Subpage):
    name = "notebook"

    wanted = Box("recherche")

    @button("show-player")
    def show_player(self, session: Session, id: str) -> None:
        if isinstance(session.state.home, team_home.TeamScreen):
            session.go_home()
            session.state.main.turn_to(id)
        else:
            team_home.go_to_trainer(session, id)

    def view(self, session: Session) -> NotebookView:
        game = session.game
        found = [] if self.wanted.blank else search.findings(game, self.wanted.raw)
        return NotebookView(
            wanted=self.wanted,
            findings=None if self.wanted.blank else found[:_MOST_FINDINGS],
            others=len(found[_MOST_FINDINGS:]),
            pages=[PageLine(each.id, each.name, each.is_shared) for each in game.pages],
            evening=game.evening,
            milestones=0 if session.is_guest else len(game.untold),
        )
