"""A scene's name, place and notes."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.base import limits
from calculators.data import tables
from calculators.forms.query import Field, Query
from calculators.play import campaign
from calculators.play.scene import Scene
from calculators.screens.campaign import scene as scenes
from calculators.screens.fight.terrain_choice import TerrainChoice, TerrainChooser
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session


class DetailsView(NamedTuple):
    id: str
    saved_name: str
    picture: str
    title: Field
    evening: Field
    npc: Field
    npcs: Choices
    on_field: Field
    landscape: Field
    landscapes: Choices
    terrain: TerrainChoice
    notes: Field


@dataclass(kw_only=True)
class DetailsPanel(TerrainChooser):
    name = "preparation"

    title = Box("nom")
    evening = Box("soiree")
    npc = Box("pnj")
    on_field = Box("engages")
    landscape = Box("paysage")
    notes = Box("notes")

    def check(self, session: Session) -> None:
        campaign.preparation(session.game, self.id)

    def draft_name(self, session: Session) -> str:
        return campaign.preparation(session.game, self.id).name

    def saved_form(self, scene: Scene) -> Query:
        each, filled = campaign.preparation(scene.game, self.id), DetailsPanel()
        npc = campaign.npc_of(scene.game, each)
        filled.title, filled.notes, filled.landscape = each.name, each.notes, each.landscape
        filled.npc, filled.on_field = npc.id if npc else None, each.npc_on_field
        filled.weather, filled.is_closed, filled.room = each.weather, each.closed, each.room
        filled.evening = each.evening or None
        return filled.form

    @button("save-preparation")
    def save(self, session: Session) -> None:
        self.merge(session)
        if self.title.blank:
            raise self.title.error("Donnez un nom à cette scène.")
        edited = replace(
            campaign.preparation(session.game, self.id),
            name=self.title.text(),
            npc=session.scene.trainer(self.npc.raw).id if self.npc.raw else None,
            evening=self.evening.count(limits.EVENINGS),
            landscape=self.landscape.text(),
            weather=self.weather.text(),
            closed=self.is_closed.flag(),
            room=self.room.count(limits.COMBATANTS),
            notes=self.notes.note(),
        )
        if edited.npc:
            edited.npc_on_field = self.on_field.integer(1, limits.OPPONENTS, default=1)
        scenes.save(session, edited)

    def view(self, session: Session) -> DetailsView:
        npcs = campaign.npcs(session.game)
        return DetailsView(
            id=self.id,
            saved_name=self.draft_name(session),
            picture=campaign.preparation(session.game, self.id).picture,
            title=self.title,
            evening=self.evening,
            npc=self.npc,
            npcs={"": "Aucun"} | pieces.by_id(npcs),
            on_field=self.on_field,
            landscape=self.landscape,
            landscapes=pieces.by_name(tables.landscapes(), "Aucun"),
            terrain=self.terrain_choice(),
            notes=self.notes,
        )
