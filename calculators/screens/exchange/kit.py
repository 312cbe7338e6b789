"""Choosing the scenes, PNJ, routes and pages to send to another GM."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from calculators.forms.query import Query
from calculators.play import campaign
from calculators.play.model import Game
from calculators.saves.fields import PAGE, ROUTE, SCENE, TRAINER
from calculators.screens.exchange.share import KIT, SharePanel
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Boxes, Panel
from calculators.screens.shell.session import Session


class KitView(NamedTuple):
    query: Query
    offered: dict[str, Choices]
    ticked: list[str]


def _offered(game: Game) -> dict[str, Choices]:
    """A scene's PNJ goes with it, and is not offered apart."""
    cast = {each.npc for each in game.preparations}
    others = game.trainers.where(lambda each: each.is_npc and each.id not in cast)
    return {
        "scenes": {SCENE + each.id: each.name for each in campaign.programme(game)},
        "npcs": {TRAINER + each.id: each.name for each in others},
        "routes": {ROUTE + each.id: each.name for each in game.routes},
        "pages": {PAGE + each.id: each.name for each in game.pages},
    }


@dataclass(kw_only=True)
class KitPanel(Panel):
    name = "kit"

    ticked = Boxes("envoi")

    def prepare(self, session: Session) -> None:
        self.tick_all(session, "1")

    @button("tick-all")
    def tick_all(self, session: Session, is_on: Literal["0", "1"]) -> None:
        """But for the pages, which may tell of the players."""
        offered = _offered(session.game)
        keys = [key for kind, options in offered.items() if kind != "pages" for key in options]
        self.ticked = keys if is_on == "1" else []

    @button("send-kit")
    def send(self, session: Session) -> None:
        game = session.game
        keys = [key for each in _offered(game).values() for key in each if key in self.ticked]
        if not keys:
            raise self.form["envoi"].error(
                "Cochez au moins une scène, un PNJ, une route ou une page."
            )
        scenes = (each for each in game.preparations if SCENE + each.id in keys)
        cast = (campaign.npc_of(game, each) for each in scenes)
        keys += dict.fromkeys(TRAINER + npc.id for npc in cast if npc)
        session.show(SharePanel(id=KIT, keys=keys))

    def view(self, session: Session) -> KitView:
        return KitView(self.form, _offered(session.game), self.ticked)
