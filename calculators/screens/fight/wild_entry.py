"""The field in which a wild Pokémon is named, to join the fight."""

from dataclasses import dataclass

from calculators.forms import species_field
from calculators.play.commands import Command
from calculators.play.fight import roster
from calculators.play.team import species
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box, Screen
from calculators.screens.shell.session import Session


@dataclass(kw_only=True)
class WildEntry(Screen):
    wild = Box("sauvage")

    @button("wild", is_timeless=True)
    def add_wild(self, session: Session, name: str) -> None:
        pokemon = species.wild(species_field.chosen(self.wild, name), session.chance)
        session.do(Command.of(roster.join_as_guest, pokemon, "MJ"))
        self.wild = None

    def add_typed(self, session: Session) -> None:
        """A name left in the field counts as tapped."""
        if not self.wild.blank:
            self.add_wild(session, "")
