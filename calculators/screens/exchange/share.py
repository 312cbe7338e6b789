"""Sending a Pokémon, a team, or all the players' teams."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play import captures
from calculators.saves import links, parcels
from calculators.saves.parcels import Parcel
from calculators.screens.shell.buttons import button
from calculators.screens.shell.effects import TEAM_PAGE, Download
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session

_EVERYONE = "resultats"
"""In the place of an id: every player's team."""


class ShareView(NamedTuple):
    scope: str
    sent: str
    link: str
    codes: list[str]
    newcomer: str
    new_trainer: str


@dataclass(kw_only=True)
class SharePanel(Panel):
    name = "share"

    newcomer: str = ""
    """The Pokémon whose arrival in a team has opened it."""

    def check(self, session: Session) -> None:
        game = session.game
        if self.id != _EVERYONE and self.id not in game.trainers and self.id not in game.pokemon:
            raise RefusedError("nothing-to-send")

    def _parcel(self, session: Session) -> Parcel:
        session.history, ledger = session.history.stamped()
        if self.id != _EVERYONE:
            return parcels.of_subject(ledger, self.id)
        players = [each.id for each in captures.party(session.game)]
        return parcels.of_trainers(ledger, players, "table")

    def _title(self, session: Session) -> str:
        game = session.game
        subject = game.pokemon.get(self.id) or game.trainers.get(self.id)
        return subject.name if subject else f"équipes {game.name}"

    @button("send-file")
    def send_file(self, session: Session) -> None:
        text = parcels.write(self._parcel(session))
        session.effects.append(Download(text, self._title(session)))

    def view(self, session: Session) -> ShareView:
        parcel, newcomer = self._parcel(session), session.game.pokemon.get(self.newcomer)
        page, fragment = f"{session.site}{TEAM_PAGE}#", links.link_fragment(parcel)
        is_short = len(page + fragment) < limits.LINK_LENGTH
        return ShareView(
            parcel.scope,
            self._title(session),
            page + fragment,
            [page + each for each in ([fragment] if is_short else links.pieces(fragment))],
            newcomer.name if newcomer else "",
            session.game.trainers[newcomer.owner].name if newcomer else "",
        )
