"""One PNJ: their notes, their team if they have one, and their scenes."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base.errors import RefusedError
from calculators.forms import species_field
from calculators.forms.query import Field, Query
from calculators.play import campaign
from calculators.play.commands import Command
from calculators.play.team import cards, species
from calculators.rendering.regions import Slot
from calculators.screens.notebook import mentions
from calculators.screens.notebook.mentions import Span
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Choices, PokemonLine
from calculators.screens.shell.screen import Box, Subpage
from calculators.screens.shell.session import Session
from calculators.screens.team import pokemon_card


class NpcSheetView(NamedTuple):
    query: Query
    id: str
    name: str
    picture: str
    notes: list[Span]
    team: list[PokemonLine]
    species: Field
    scenes: Choices
    printed: list[Slot]


@dataclass(kw_only=True)
class NpcSheetScreen(Subpage):
    name = "npc-sheet"

    species = Box("recrue")

    def check(self, session: Session) -> None:
        if not session.scene.trainer(self.id).is_npc:
            raise RefusedError("no-trainer")

    @button("recruit", is_timeless=True)
    def recruit(self, session: Session, name: str) -> None:
        pokemon = species.wild(species_field.chosen(self.species, name), session.chance)
        session.do(Command.of(cards.add_pokemon, self.id, pokemon))
        self.species = None

    def view(self, session: Session) -> NpcSheetView:
        scene, game = session.scene, session.game
        npc = scene.trainer(self.id)
        team = [*scene.team(npc), *scene.box(npc)]
        return NpcSheetView(
            query=self.form,
            id=self.id,
            name=npc.name,
            picture=npc.picture,
            notes=mentions.spans(game, npc.notes, but=self.id),
            team=pieces.team_lines(team),
            species=self.species,
            scenes=pieces.by_id(campaign.scenes_with(game, self.id)),
            printed=pokemon_card.to_print(session, team),
        )
