"""A trainer's bag: buying, adding and counting."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import french, limits, typed
from calculators.forms.query import Field, Query
from calculators.play.commands import Command
from calculators.play.model import Game
from calculators.play.scene import Scene
from calculators.play.team import bag
from calculators.rules import items
from calculators.screens.shell import news, pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.news import News
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session

_NEW_ITEM = "nouvel objet"


class BagView(NamedTuple):
    trainer: str
    money: int
    held: dict[str, int]
    article: Field
    articles: Choices
    chosen: str
    is_new: bool
    new_name: Field
    new_kind: Field
    kinds: Choices
    usual_kind: str
    quantity: Field
    price: Field
    usual_price: int
    news: News | None


@dataclass(kw_only=True)
class BagPanel(Panel):
    name = "bag"

    article = Box("article")
    new_name = Box("nom_objet")
    new_kind = Box("genre")
    quantity = Box("quantite")
    price = Box("prix")

    def check(self, session: Session) -> None:
        session.scene.trainer(self.id)

    def follow(self, session: Session, drawn: Query) -> None:
        """A price belongs to the item that it was typed for."""
        changed = self.form.differences(drawn)
        if self.article.name in changed and self.price.name not in changed:
            self.price = None

    def catch_up(self, scene: Scene) -> None:
        """Undoing the purchase of a new item makes it new again."""
        if not self.article.blank and not typed.match(self.article.raw, self._offered(scene.game)):
            self.article, self.new_name = _NEW_ITEM, self.article.raw

    def _offered(self, game: Game) -> list[str]:
        return [*bag.known(game), _NEW_ITEM]

    def _chosen(self, game: Game) -> str:
        offered = self._offered(game)
        return typed.match(self.article.raw, offered) or offered[0]

    def _named(self, game: Game) -> tuple[str, list[Command]]:
        """The item, and what it takes to make it known."""
        offered = self._offered(game)
        if (name := self.article.choice(offered, default=offered[0])) != _NEW_ITEM:
            return name, []
        if not (name := self.new_name.text()):
            raise self.new_name.error("Donnez un nom à cet objet.")
        if listed := typed.match(name, offered[:-1]):
            return listed, []
        if gone := typed.match(name, bag.removed()):
            raise self.new_name.error(
                f"{french.quote(gone)} a été retiré de la campagne. Le MJ peut le remettre dans "
                f"{french.quote('Vos règles')}."
            )
        kind = self.new_kind.choice(items.KINDS, items.OTHER)
        return name, [Command.of(bag.define_item, name, kind)]

    def _quantity(self) -> int:
        return self.quantity.integer(1, limits.FIGURE, default=1)

    def _stay_on(self, name: str) -> None:
        """So that the same button again brings the same thing."""
        self.article, self.new_name, self.is_edited = name, None, False

    @button("buy")
    def buy(self, session: Session) -> None:
        name, first = self._named(session.game)
        count, usual = self._quantity(), bag.find(session.game, name).price
        if self.price.blank and not usual:
            raise self.price.error("Combien coûte cet objet ? Les règles ne le disent pas.")
        price = self.price.integer(0, limits.FIGURE, default=usual)
        session.do_in_place(*first, Command.of(bag.buy, self.id, name, count, price))
        self._stay_on(name)

    @button("add-item")
    def add(self, session: Session) -> None:
        name, first = self._named(session.game)
        session.do_in_place(*first, Command.of(bag.stock, self.id, name, self._quantity()))
        self._stay_on(name)

    @button("stock", is_timeless=True)
    def stock(self, session: Session, change: int, name: str) -> None:
        session.do_in_place(Command.of(bag.stock, self.id, name, change))

    def view(self, session: Session) -> BagView:
        trainer, known = session.scene.trainer(self.id), bag.known(session.game)
        chosen = self._chosen(session.game)
        return BagView(
            trainer=trainer.name,
            money=trainer.money,
            held=trainer.bag,
            article=self.article,
            articles=pieces.by_name(known) | {_NEW_ITEM: "Autre objet…"},
            chosen=chosen,
            is_new=chosen == _NEW_ITEM,
            new_name=self.new_name,
            new_kind=self.new_kind,
            kinds=pieces.by_name(items.KINDS),
            usual_kind=items.OTHER,
            quantity=self.quantity,
            price=self.price,
            usual_price=known[chosen].price if chosen in known else 0,
            news=news.fresh(session),
        )
