"""A Paysage and its level."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.forms.query import Field, Query
from calculators.play.model import Cells
from calculators.screens.house.row_panel import RowHead, RowPanel, line_of
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session


class LandscapeView(NamedTuple):
    head: RowHead
    level: Field
    description: Field


@dataclass(kw_only=True)
class LandscapePanel(RowPanel):
    name = "rule-paysages"
    table, noun = "paysages", "nouveau Paysage"

    level = Box("niveau")
    description = Box("description")

    def form_of(self, cells: Cells) -> Query:
        return Query().updated({each: cells.get(each) for each in ("niveau", "description")})

    def cells(self) -> Cells:
        return {"niveau": str(self.level.modifier()), "description": line_of(self.description)}

    def view(self, session: Session) -> LandscapeView:
        return LandscapeView(self.head(session.game), self.level, self.description)
