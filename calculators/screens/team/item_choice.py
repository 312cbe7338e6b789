"""The item that is about to be given to a Pokémon, in or out of a fight."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from calculators.base import limits, typed
from calculators.forms.query import Field, Query
from calculators.play.items import ItemKind
from calculators.play.model import Game, Trainer
from calculators.play.team import bag
from calculators.rules import items
from calculators.rules.items import Item
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session

# For a table that names no items. They are taken from no bag.
_NAMELESS = {
    items.HEALING: "Soin",
    items.REVIVAL: "Rappel",
    items.CURE: "Soin des statuts",
    items.OTHER: "Autre objet",
}
_WITH_AMOUNT = (items.HEALING, items.REVIVAL)


class ItemChoice(NamedTuple):
    item: Field
    labels: Choices
    chosen: str
    amount: Field | None
    usual_amount: int
    is_lacking: bool


def _usable(game: Game, trainer: Trainer | None) -> dict[str, Item]:
    """Those in the bag first."""
    held = trainer.bag if trainer else {}
    named = bag.known(game) | {name: bag.find(game, name) for name in held}
    found = [item for item in named.values() if item.kind in items.USES]
    found.sort(key=lambda item: not held.get(item.name))
    covered = {each.kind for each in found} - {items.OTHER}
    nameless = {kind: Item("", kind) for kind in _NAMELESS if kind not in covered}
    return {item.name: item for item in found} | nameless


def _label(item: Item, held: dict[str, int]) -> str:
    if not item.name:
        return _NAMELESS[item.kind]
    return f"{item.name} ({held.get(item.name, 0)})" if held else item.name


@dataclass(kw_only=True)
class ItemChooser(Panel):
    item = Box("objet")
    amount = Box("montant")

    def follow(self, session: Session, drawn: Query) -> None:
        """An amount belongs to the item that it was typed for."""
        changed = self.form.differences(drawn)
        if self.item.name in changed and self.amount.name not in changed:
            self.amount = None

    def _key(self, offered: dict[str, Item]) -> str:
        return typed.match(self.item.raw, offered) or next(iter(offered))

    def chosen_item(self, game: Game, trainer: Trainer | None) -> Item:
        offered = _usable(game, trainer)
        return offered[self._key(offered)]

    def read_item(self, game: Game, trainer: Trainer | None) -> tuple[ItemKind, int, str]:
        """Its use, its amount and its name. A blank amount is the one that the campaign keeps."""
        item = self.chosen_item(game, trainer)
        use, amount = items.USES[item.kind], 0
        if use in _WITH_AMOUNT:
            if self.amount.blank and not item.amount:
                message = "Combien de PV cet objet rend-il ? Les règles ne le disent pas."
                raise self.amount.error(message)
            amount = self.amount.integer(1, limits.FIGURE, default=item.amount)
        return cast(ItemKind, use), amount, item.name

    def item_choice(self, game: Game, trainer: Trainer | None) -> ItemChoice:
        offered, held = _usable(game, trainer), trainer.bag if trainer else {}
        item = offered[key := self._key(offered)]
        return ItemChoice(
            Field(self.item.name, key),
            {each: _label(offered[each], held) for each in offered},
            key,
            self.amount if items.USES[item.kind] in _WITH_AMOUNT else None,
            item.amount,
            is_lacking=bool(held and item.name and not held.get(item.name)),
        )
