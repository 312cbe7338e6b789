"""The campaigns of this device: naming the open one, changing to another, starting one."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.forms.query import Field, Query
from calculators.play import campaign
from calculators.play.commands import Command
from calculators.play.scene import Scene
from calculators.screens.live import entrance
from calculators.screens.shell.buttons import button
from calculators.screens.shell.effects import OpenCampaign
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session


class Shelved(NamedTuple):
    id: str
    name: str
    share: int


class CampaignsView(NamedTuple):
    title: Field
    shelved: list[Shelved]
    """The open one first."""
    is_measured: bool
    share_used: int
    share_of_others: int
    is_live: bool


def check_stored(session: Session) -> None:
    if not session.shelf.is_stored:
        raise RefusedError("not-stored")


def _check_room(session: Session) -> None:
    check_stored(session)
    if len(session.shelf.names) >= limits.CAMPAIGNS:
        raise RefusedError("limit-campaigns", most=limits.CAMPAIGNS)


def start(session: Session, save: str = "", name: str = "") -> None:
    _check_room(session)
    session.abandon()
    session.effects.append(OpenCampaign(session.shelf.next_id(session.new_id()), save, name))


@dataclass(kw_only=True)
class CampaignsPanel(Panel):
    name = "campaigns"

    title = Box("nom")

    def saved_form(self, scene: Scene) -> Query:
        return Query().set(self.title.name, scene.game.name)

    def draft_name(self, session: Session) -> str:
        return "nom de la campagne"

    @button("rename-campaign")
    def rename(self, session: Session) -> None:
        self.merge(session)
        if self.title.text() != session.game.name:
            session.do(Command.of(campaign.name_campaign, self.title.text()))
        session.abandon()

    @button("open-campaign")
    def open_other(self, session: Session, id: str) -> None:
        session.shelf.name(id)
        check_stored(session)
        self.rename(session)
        session.effects.append(OpenCampaign(id))

    @button("new-campaign")
    def start_empty(self, session: Session) -> None:
        _check_room(session)
        self.rename(session)
        start(session)

    def view(self, session: Session) -> CampaignsView:
        shelf = session.shelf.renamed(session.game.name)
        return CampaignsView(
            self.title,
            [Shelved(id, shelf.name(id), shelf.share(id)) for id in shelf.names],
            shelf.sizes is not None,
            shelf.share_used,
            shelf.share_of_others,
            entrance.is_live(session),
        )
