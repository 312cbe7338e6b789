"""An item: its kind, its price, and the PV that it gives back."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import typed
from calculators.forms.query import Field, Query
from calculators.play.model import Cells, Game
from calculators.rules import items
from calculators.screens.house.row_panel import RowHead, RowPanel
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session


class ItemRuleView(NamedTuple):
    head: RowHead
    kind: Field
    kinds: Choices
    amount: Field
    price: Field


@dataclass(kw_only=True)
class ItemRulePanel(RowPanel):
    name = "rule-objets"
    table, noun = "objets", "nouvel objet"

    kind = Box("genre")
    amount = Box("montant")
    price = Box("prix")

    def form_of(self, cells: Cells) -> Query:
        kind = typed.match(cells.get("genre", ""), items.KINDS) or items.OTHER
        return Query().updated({"genre": kind} | {e: cells.get(e) for e in ("montant", "prix")})

    def cells(self) -> Cells:
        return {
            "genre": self.kind.choice(items.KINDS),
            "montant": str(self.amount.count() or ""),
            "prix": str(self.price.count() or ""),
        }

    def typed_name(self, game: Game) -> str:
        """As the bags already write it."""
        name = super().typed_name(game)
        return typed.match(name, held_items(game)) or name

    def view(self, session: Session) -> ItemRuleView:
        kinds = {each: each.capitalize() for each in items.KINDS}
        return ItemRuleView(self.head(session.game), self.kind, kinds, self.amount, self.price)


def held_items(game: Game) -> list[str]:
    return [*game.items, *(name for each in game.trainers for name in each.bag)]
