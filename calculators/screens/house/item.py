"""An item: its kind, its price, and the PV that it gives back."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import french, typed
from calculators.data import tables
from calculators.forms.query import Field, Query
from calculators.house import species_cells
from calculators.play.commands import Command
from calculators.play.model import Cells, Game, ItemNotes
from calculators.play.scene import Scene
from calculators.play.team import bag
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

    def _is_noted(self, game: Game) -> bool:
        """Known from play alone, so that it has no row yet."""
        return self.id in game.items and not (self.own(game) or self.is_of_site(self.id))

    def check(self, session: Session) -> None:
        if not self._is_noted(session.game):
            super().check(session)

    def saved_form(self, scene: Scene) -> Query:
        """The figures that count, whether they come from a table or from play."""
        item = bag.known(scene.game).get(self.id)
        if item is None:
            return super().saved_form(scene)
        figures = {"montant": item.amount or None, "prix": item.price or None}
        return Query().updated({"nom": self.id, "genre": item.kind, **figures})

    def own_cells(self, scene: Scene) -> Cells:
        usual, cells = self.usual_cells(), self.cells().items()
        return {
            name: text or species_cells.NONE for name, text in cells if text != usual.get(name, "")
        }

    def further_commands(self, game: Game) -> list[Command]:
        columns = [name for name, text in self.cells().items() if not text]
        return noting(emptied_notes(game, self.id, columns))

    def head(self, game: Game) -> RowHead:
        return RowHead(self.id, self.title, "usual") if self._is_noted(game) else super().head(game)

    def cells(self) -> Cells:
        return {
            "genre": self.kind.choice(items.KINDS),
            "montant": str(self.amount.count() or ""),
            "prix": str(self.price.count() or ""),
        }

    def typed_name(self, game: Game) -> str:
        """As the bags already write it."""
        name = super().typed_name(game)
        if not self.id and typed.match(name, game.items):
            raise self.title.error(
                f"{french.quote(name)} existe déjà : corrigez-le depuis la liste."
            )
        return typed.match(name, held_items(game)) or name

    def view(self, session: Session) -> ItemRuleView:
        kinds = {each: each.capitalize() for each in items.KINDS}
        return ItemRuleView(self.head(session.game), self.kind, kinds, self.amount, self.price)


def emptied_notes(game: Game, name: str, columns: list[str]) -> dict[str, ItemNotes]:
    """A figure that is emptied would otherwise give way to the one noted in play."""
    notes = game.items.get(name)
    if notes is None:
        return {}
    amount = 0 if "montant" in columns else notes.amount
    kept = ItemNotes(notes.kind, amount, 0 if "prix" in columns else notes.price)
    return {name: kept} if kept != notes else {}


def noting(notes: dict[str, ItemNotes]) -> list[Command]:
    return [Command.of(bag.note_item, name, each) for name, each in notes.items()]


def counting_notes(game: Game) -> dict[str, ItemNotes]:
    """What was noted in play, less the figures that a table gives."""
    found, known = {}, bag.known(game)
    for name in filter(known.__contains__, game.items):
        it = known[name]
        row = tables.items().get(name, items.Item(name, it.kind))
        amount = 0 if it.amount == row.amount else it.amount
        found[name] = ItemNotes(it.kind, amount, 0 if it.price == row.price else it.price)
    return found


def held_items(game: Game) -> list[str]:
    return [*game.items, *(name for each in game.trainers for name in each.bag)]


def cells_of(it: items.Item | ItemNotes) -> Cells:
    return {"genre": it.kind, "montant": str(it.amount or ""), "prix": str(it.price or "")}


def noted_rows(game: Game) -> dict[str, Cells]:
    """For the items that are known from play alone."""
    return {name: cells_of(e) for name, e in game.items.items() if name not in tables.items()}
