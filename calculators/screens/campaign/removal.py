"""Deleting a campaign, which cannot be undone."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.screens.campaign.campaigns import CampaignsPanel
from calculators.screens.shell.buttons import button
from calculators.screens.shell.effects import RemoveCampaign
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session


class RemovalView(NamedTuple):
    id: str
    name: str
    is_open: bool


@dataclass(kw_only=True)
class RemovalPanel(Panel):
    name = "remove-campaign"

    def check(self, session: Session) -> None:
        session.shelf.name(self.id)

    @button("remove-campaign")
    def remove(self, session: Session) -> None:
        session.abandon()
        if self.id != session.shelf.current:
            session.show(CampaignsPanel())
        session.effects.append(RemoveCampaign(self.id))

    def view(self, session: Session) -> RemovalView:
        shelf = session.shelf.renamed(session.game.name)
        return RemovalView(self.id, shelf.name(self.id), self.id == shelf.current)
