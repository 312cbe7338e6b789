"""The weather and the room of a place, for a fight or for a scene."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.data import tables
from calculators.forms.query import Field
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, Panel


class TerrainChoice(NamedTuple):
    weather: Field
    climates: Choices
    is_closed: Field
    room: Field


@dataclass(kw_only=True)
class TerrainChooser(Panel):
    weather = Box("climat")
    is_closed = Box("clos")
    room = Box("places")

    def terrain_choice(self) -> TerrainChoice:
        climates = pieces.by_name(tables.climates(), "Aucun")
        return TerrainChoice(self.weather, climates, self.is_closed, self.room)
