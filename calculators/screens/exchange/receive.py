"""Receiving a link or a file: what it would change, and the questions that it raises."""

import re
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple
from zlib import crc32

from calculators.base.errors import RefusedError
from calculators.forms.query import Field, Query
from calculators.play import captures
from calculators.play.model import Game
from calculators.rendering.refusals import worded
from calculators.saves import documents, holders, links
from calculators.saves.fields import CAMPAIGN, POKEMON, TRAINER, id_of
from calculators.saves.history import History
from calculators.saves.merging import Merge
from calculators.saves.parcels import Parcel
from calculators.screens.campaign import campaigns
from calculators.screens.exchange.preview import ANSWER, THEIRS, Preview
from calculators.screens.live import entrance
from calculators.screens.shell import navigation
from calculators.screens.shell.buttons import button, link
from calculators.screens.shell.effects import TEAM_PAGE, OpenCampaign
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session
from calculators.screens.shell.shelf import Shelf

_INVITATION = re.compile(r"^[^{]*#(table=[\w-]+)")
_LONGEST_INVITATION = 5000
_ALL, _KNOWN = "toutes", "connues"
_OFFER_NAMES = {_ALL: "Toutes", _KNOWN: "Celles que j’ai déjà"}


class Reception(NamedTuple):
    preview: Preview
    is_another_campaign: bool
    campaign_name: str
    has_open_namesake: bool
    shelved_namesakes: Choices
    is_whole_game: bool
    has_fight: bool
    may_bring_pictures: bool
    """The page stores those of a file at once."""
    link: str
    """To copy elsewhere, if it came as one."""
    is_blank: bool
    """There is no game here."""
    wanted: Field
    offers: Choices
    other_own: str
    """The name of the trainer that this phone opens on, if it is taking another's team alone."""


class ReceiveView(NamedTuple):
    query: Query
    reception: Reception | None = None
    problem: str = ""
    is_newer: bool = False
    may_be_campaign: bool = False


def _offers(session: Session, parcel: Parcel) -> dict[str, list[str]]:
    """The teams that may be taken from a whole table's. The first offer is the usual one."""
    ids, (_, ledger) = parcel.subjects, session.history.stamped()
    own = session.game.trainers.get(session.game.own)
    known = [id for id in ids if ledger.has_team_of(id) or (own and id == own.id)]
    offers = {_ALL: ids} | {id: [id] for id in ids}
    if len(known) in (0, len(ids)):
        return offers
    return {_KNOWN if len(known) > 1 else known[0]: known} | offers


def _is_blank(game: Game) -> bool:
    return game == Game(name=game.name)


def _is_another_campaign(session: Session, parcel: Parcel, namesakes: Choices) -> bool:
    """A whole game that has no trainer, Pokémon, scene or route in common with the open one.

    Scenes get sent from one campaign to another, so under another's name only players count.
    """
    game, name = session.game, parcel.name_of(CAMPAIGN)
    if parcel.scope != "game" or _is_blank(game):
        return False
    ids = {id_of(key) for key in parcel.ledger.entries}
    party = captures.party(game)
    has_other_players = party and any(not parcel.is_npc(id) for id in parcel.subjects)
    is_apart = name != game.name and (namesakes or has_other_players)
    own = party if is_apart else (*game.trainers, *game.pokemon, *game.preparations, *game.routes)
    if any(each.id in ids for each in own):
        return False
    known = session.history.stamped()[1]
    return not any(holders.misses(game, known, id) for id in parcel.subjects)


def _shelved(shelf: Shelf, name: str) -> Choices:
    """This device's other campaigns of that name."""
    ids = (id for id, each in shelf.names.items() if name and each == name)
    return {id: shelf.name(id) for id in sorted(ids) if id != shelf.current}


@dataclass(kw_only=True)
class ReceivePanel(Panel):
    name = "import"

    payload: str = ""
    has_news: bool = False
    merges_anyway: bool = False
    """The person has asked to merge what looks like another campaign."""

    wanted = Box("pour")

    @property
    def is_worth_keeping(self) -> bool:
        return self.has_news

    def draft_name(self, session: Session) -> str:
        return "réception en attente"

    def _merge(self, session: Session, parcel: Parcel) -> Merge:
        answers = {
            name.removeprefix(ANSWER): answer == THEIRS
            for name, answer in self.form.pairs
            if name.startswith(ANSWER) and answer
        }
        if parcel.scope == "table":
            offers = _offers(session, parcel)
            ids = offers.get(self.wanted.raw) or next(iter(offers.values()))
            held = {POKEMON + card.id for id in ids for card in session.game.owned_by(id)}
            parcel = parcel.concerning(ids, held)
            # An empty phone that takes one of a table's teams is that player's.
            if len(ids) == 1 and holders.is_emptied(session.game, session.history.stamped()[1]):
                parcel = replace(parcel, own=ids[0])
        # Another GM's evenings are not this table's.
        if parcel.scope == "kit" and (session.game.preparations or session.game.evening > 1):
            parcel = parcel.unplanned()
        return Merge(session.history, parcel, answers)

    def brings_news(self, session: Session) -> bool:
        """One that is now refused stays, so that its reason can be read."""
        try:
            return self._reception(session, links.read_import(self.payload)).preview.has_news
        except RefusedError:
            return True

    @button("answer-all")
    def answer_all(self, session: Session, cause: str, answer: Literal["ici", "recu"]) -> None:
        choices = self._merge(session, links.read_import(self.payload)).choices.of(cause)
        self.form = self.form.updated({ANSWER + each.id: answer for each in choices})

    @button("merge-anyway")
    def merge_anyway(self, session: Session) -> None:
        self.merges_anyway = True

    @button("import")
    def receive(self, session: Session) -> None:
        merge = self._merge(session, links.read_import(self.payload))
        session.travel(lambda _: merge.applied())
        session.abandon()
        for waiting in session.state.drafts:
            if isinstance(waiting, ReceivePanel) and not waiting.brings_news(session):
                session.discard(waiting)
        game = session.game
        cards = (game.pokemon.get(id_of(key)) for key in merge.parcel.ledger.entries)
        concerned = merge.parcel.subjects or [card.owner for card in cards if card]
        if merge.parcel.scope == "page":
            session.go_home()
            navigation.visit(session, "notebook", "")
        elif concerned:
            session.go_home()
            session.state.main.turn_to(game.own if game.own in concerned else concerned[0])

    @button("import-as-campaign")
    def open_as_campaign(self, session: Session) -> None:
        opened = replace(Merge(History(), links.read_import(self.payload), {}).applied(), undo=[])
        campaigns.start(session, documents.dump(opened)[1], opened.game.name)

    @button("import-elsewhere")
    def take_to_campaign(self, session: Session, id: str) -> None:
        session.shelf.name(id)
        campaigns.check_stored(session)
        session.abandon()
        session.effects.append(OpenCampaign(id, payload=self.payload))

    def _reception(self, session: Session, parcel: Parcel) -> Reception:
        game = session.game
        namesakes = _shelved(session.shelf, parcel.name_of(CAMPAIGN))
        is_another = not self.merges_anyway and _is_another_campaign(session, parcel, namesakes)
        merge = Merge(History(), parcel, {}) if is_another else self._merge(session, parcel)
        is_link = self.payload.startswith(f"{links.LINK_FIELD}=")
        has_teams = parcel.scope == "table" and len(parcel.subjects) > 1
        offers = _offers(session, parcel) if has_teams else {}
        own, wanted = game.trainers.get(game.own), offers.get(self.wanted.raw, [])
        return Reception(
            preview=Preview.of(merge),
            is_another_campaign=is_another,
            campaign_name=parcel.name_of(CAMPAIGN),
            has_open_namesake=bool(game.name) and game.name == parcel.name_of(CAMPAIGN),
            shelved_namesakes=namesakes,
            is_whole_game=parcel.scope == "game",
            has_fight=bool(parcel.fight),
            may_bring_pictures=parcel.has_pictures and not is_link,
            link=f"{session.site}{TEAM_PAGE}#{self.payload}" if is_link else "",
            is_blank=_is_blank(game),
            wanted=self.wanted,
            offers={key: _OFFER_NAMES.get(key) or parcel.name_of(TRAINER + key) for key in offers},
            other_own=own.name if own and len(wanted) == 1 and own.id not in wanted else "",
        )

    def view(self, session: Session) -> ReceiveView:
        self.has_news = False
        if not self.payload:
            return ReceiveView(self.form)
        may_be_campaign = False
        try:
            parcel, game = links.read_import(self.payload), session.game
            may_be_campaign = parcel.scope == "game" and bool(game.trainers or game.name)
            reception = self._reception(session, parcel)
        except RefusedError as problem:
            is_newer = problem.reason == "newer"
            return ReceiveView(self.form, None, str(worded(problem)), is_newer, may_be_campaign)
        self.has_news = reception.preview.has_news
        is_offered = may_be_campaign and not reception.is_another_campaign
        return ReceiveView(self.form, reception, may_be_campaign=is_offered)


@link(links.LINK_FIELD)
@link(links.PIECE_FIELD)
def open_link(session: Session, text: str) -> None:
    """One that was waiting stays, as a draft."""
    origin = f"{crc32(text.encode(errors='replace')):x}"
    session.show(ReceivePanel(payload=text, origin=origin))


def preview(session: Session, text: str) -> None:
    """For a text that is pasted, scanned or read from a file. It replaces the one in view."""
    if isinstance(session.state.panel, ReceivePanel):
        session.abandon()
    if invitation := _INVITATION.search(text[:_LONGEST_INVITATION]):
        entrance.follow_invitation(session, invitation[1])
    else:
        open_link(session, text)
