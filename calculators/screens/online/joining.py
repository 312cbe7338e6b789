"""Answering an invitation."""

from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

from calculators.forms.query import Field
from calculators.live import guest
from calculators.live.guest import GuestTable
from calculators.live.messages import Invitation
from calculators.play import captures
from calculators.play.model import Game
from calculators.screens.campaign import campaigns
from calculators.screens.online import tables
from calculators.screens.shell.buttons import button
from calculators.screens.shell.effects import FIGHT_PAGE, GoTo
from calculators.screens.shell.pieces import Choices, by_id
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session

_NONE = "+"


class JoinView(NamedTuple):
    name: Field
    usual_name: str
    team: Field
    teams: Choices
    relay: str
    starts_campaign: bool


@dataclass(kw_only=True)
class JoinPanel(Panel):
    name = "online-join"

    code: str = ""

    title = Box("nom")
    team = Box("equipe")

    def check(self, session: Session) -> None:
        Invitation.of_code(self.code)

    def _teams(self, session: Session) -> Choices:
        """The likeliest first. A device that runs a game of its own brings none of it."""
        game, party = session.game, by_id(captures.party(session.game))
        if not party or tables.hosted(session.line):
            return {}
        own, none = guest.own_trainer(game), {_NONE: "Sans équipe"}
        if own and not game.preparations:
            return {own: party[own]} | party | none
        return none | party

    def _brought(self, session: Session) -> str:
        teams = self._teams(session)
        chosen = self.team.raw if self.team.raw in teams else next(iter(teams), _NONE)
        return "" if chosen == _NONE else chosen

    def _starts_campaign(self, session: Session) -> bool:
        """So that what the table sends is mixed with nothing else."""
        is_blank = session.game == Game(name=session.game.name) and not tables.hosted(session.line)
        return not self._brought(session) and not is_blank

    def _usual_name(self, session: Session) -> str:
        trainer = session.game.trainers.get(self._brought(session))
        return trainer.name if trainer else ""

    @button("join-table")
    def join(self, session: Session) -> None:
        name = self.title.text() or self._usual_name(session)
        if not name:
            raise self.title.error("Donnez un nom, pour que le MJ vous reconnaisse.")
        table = GuestTable(Invitation.of_code(self.code), name=name, brought=self._brought(session))
        if self._starts_campaign(session):
            campaigns.start(session)
        session.abandon()
        tables.store(session, table, is_new=True)
        session.effects.append(GoTo(FIGHT_PAGE))

    def view(self, session: Session) -> JoinView:
        return JoinView(
            self.title,
            self._usual_name(session),
            self.team,
            self._teams(session),
            urlsplit(Invitation.of_code(self.code).relay).hostname or "",
            self._starts_campaign(session),
        )
