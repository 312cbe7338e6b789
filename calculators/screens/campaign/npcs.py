"""The list of the PNJ."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import typed
from calculators.screens.shell.screen import Subpage
from calculators.screens.shell.session import Session


class NpcLine(NamedTuple):
    id: str
    name: str
    picture: str
    team: int
    scenes: list[str]


class NpcsView(NamedTuple):
    npcs: list[NpcLine]


@dataclass(kw_only=True)
class NpcsScreen(Subpage):
    name = "npcs"

    def view(self, session: Session) -> NpcsView:
        game, scenes = session.game, list(session.game.preparations)
        npcs = sorted(game.trainers.where(lambda e: e.is_npc), key=lambda e: typed.fold(e.name))
        return NpcsView(
            [
                NpcLine(
                    npc.id,
                    npc.name,
                    npc.picture,
                    len(game.team(npc.id)),
                    [each.name for each in scenes if each.npc == npc.id],
                )
                for npc in npcs
            ]
        )
