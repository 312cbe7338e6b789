"""Sending a Pokémon, a team, all the players' teams, a page, or scenes for another GM."""

from dataclasses import dataclass, field
from typing import NamedTuple

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play import captures
from calculators.play.model import Game, Page, Pokemon, Trainer
from calculators.saves import links, parcels
from calculators.saves.fields import PAGE, kind_of
from calculators.saves.parcels import Parcel
from calculators.screens.shell.buttons import button
from calculators.screens.shell.effects import CAMPAIGN_PAGE, RULES_PAGE, TEAM_PAGE, Download
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session

_EVERYONE = "resultats"
"""In the place of an id: every player's team."""
_RULES = "regles"
KIT = "scenes"
"""Likewise: the campaign's own rules, and what one GM sends another."""
_TITLES = {_EVERYONE: "équipes", _RULES: "règles", KIT: "scènes"}
_PAGES = {_RULES: RULES_PAGE, KIT: CAMPAIGN_PAGE}


class ShareView(NamedTuple):
    scope: str
    sent: str
    link: str
    codes: list[str]
    newcomer: str
    new_trainer: str
    is_for_a_npc: bool
    pages: list[str]
    has_pictures: bool
    has_rules: bool


@dataclass(kw_only=True)
class SharePanel(Panel):
    name = "share"

    newcomer: str = ""
    """The Pokémon whose arrival in a team has opened it."""
    keys: list[str] = field(default_factory=list)
    """Those of a kit's records."""

    def check(self, session: Session) -> None:
        game = session.game
        is_kit = self.id == KIT and self.keys
        if self.id not in (_EVERYONE, _RULES) and not is_kit and self._subject(game) is None:
            raise RefusedError("nothing-to-send")

    def _subject(self, game: Game) -> Pokemon | Trainer | Page | None:
        return game.pokemon.get(self.id) or game.trainers.get(self.id) or game.pages.get(self.id)

    def _parcel(self, session: Session) -> Parcel:
        session.history, ledger = session.history.stamped()
        if self.id == KIT:
            return parcels.of_kit(ledger, list(filter(ledger.holds, self.keys)))
        if self.id == _RULES:
            return parcels.of_rules(ledger)
        if self.id == _EVERYONE:
            return parcels.of_table(ledger, [each.id for each in captures.party(session.game)])
        return parcels.of_subject(ledger, self.id)

    def _title(self, session: Session) -> str:
        if subject := self._subject(session.game):
            return subject.name
        return f"{_TITLES[self.id]} {session.game.name}"

    @button("send-file")
    def send_file(self, session: Session) -> None:
        text = parcels.write(self._parcel(session))
        session.effects.append(Download(text, self._title(session)))

    def view(self, session: Session) -> ShareView:
        parcel, newcomer = self._parcel(session), session.game.pokemon.get(self.newcomer)
        address = _PAGES.get(self.id, TEAM_PAGE)
        entries = parcel.ledger.entries
        page, fragment = f"{session.site}{address}#", links.link_fragment(parcel)
        is_short = len(page + fragment) < limits.LINK_LENGTH
        return ShareView(
            parcel.scope,
            self._title(session),
            page + fragment,
            [page + each for each in ([fragment] if is_short else links.pieces(fragment))],
            newcomer.name if newcomer else "",
            session.game.trainers[newcomer.owner].name if newcomer else "",
            bool(newcomer and session.game.trainers[newcomer.owner].is_npc),
            [
                parcel.name_of(key)
                for key in entries
                if kind_of(key) == PAGE and parcel.name_of(key)
            ],
            parcel.has_pictures,
            bool(session.game.rules),
        )
