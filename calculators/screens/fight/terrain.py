"""A fight's terrain, and the count of its rounds."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import limits
from calculators.forms.query import Field, Query
from calculators.play.commands import Command
from calculators.play.fight import roster
from calculators.play.scene import Scene
from calculators.screens.fight.panels import FightPanel
from calculators.screens.fight.terrain_choice import TerrainChoice, TerrainChooser
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session


class TerrainView(NamedTuple):
    terrain: TerrainChoice
    round: Field | None


@dataclass(kw_only=True)
class TerrainPanel(FightPanel, TerrainChooser):
    name = "terrain"

    round = Box("round")

    def saved_form(self, scene: Scene) -> Query:
        fight, filled = scene.fight, TerrainPanel()
        filled.weather, filled.is_closed, filled.room = fight.weather, fight.closed, fight.room
        filled.round = fight.round
        return filled.form

    def draft_name(self, session: Session) -> str:
        return "terrain"

    @button("save-terrain")
    def save(self, session: Session) -> None:
        self.merge(session)
        is_closed, room = self.is_closed.flag(), self.room.count(limits.COMBATANTS)
        round = self.round.integer(1, limits.FIGURE) if session.scene.fight.round else 0
        session.do(Command.of(roster.set_terrain, is_closed, room, self.weather.text(), round))

    def view(self, session: Session) -> TerrainView:
        return TerrainView(self.terrain_choice(), self.round if session.scene.fight.round else None)
