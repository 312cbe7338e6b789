"""Handing a Pokémon to another trainer, who may be on another device."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import typed
from calculators.forms.query import Field
from calculators.play.commands import Command
from calculators.play.model import Game, Trainer
from calculators.play.team import cards, care
from calculators.rules import friendship
from calculators.saves import strangers
from calculators.screens.exchange.share import SharePanel
from calculators.screens.live import entrance
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session


class Taker(NamedTuple):
    id: str
    name: str
    is_npc: bool


class TradeView(NamedTuple):
    name: str
    friendship: int
    takers: list[Taker]
    other: Field
    is_npc: Field


@dataclass(kw_only=True)
class TradePanel(Panel):
    name = "trade"

    other = Box("avec")
    is_npc = Box("pnj")

    def check(self, session: Session) -> None:
        care.at_hand(session.scene, self.id)

    def _named(self, game: Game) -> Trainer | None:
        if self.other.blank:
            raise self.other.error("Choisissez un dresseur, ou écrivez son nom.")
        wanted = typed.key(self.other.raw)
        namesakes = game.trainers.where(lambda each: typed.key(each.name) == wanted)
        return namesakes[-1] if namesakes else None

    def _newcomer(self, session: Session) -> Trainer:
        return Trainer(session.new_id(), self.other.text(), is_npc=self.is_npc.flag())

    def _at_the_table(self, session: Session) -> dict[str, str]:
        """Those of a live table whom this game does not have."""
        others = entrance.other_players(session).items()
        return {id: name for id, name in others if id not in session.game.trainers}

    @button("trade")
    def trade(self, session: Session, trainer_id: str) -> None:
        """With that trainer, or else the one whose name is typed."""
        game, giver = session.game, session.scene.find(self.id).pokemon.owner
        if trainer_id in (far := self._at_the_table(session)):
            taker = Trainer(trainer_id, far[trainer_id])
        elif trainer_id:
            taker = session.scene.trainer(trainer_id)
        else:
            taker = self._named(game) or self._newcomer(session)
        is_new = taker.id not in game.trainers
        is_elsewhere = is_new or strangers.is_stranger(session.history, taker)
        first = [Command.of(cards.add_trainer, taker)] if is_new else []
        session.do(*first, Command.of(cards.trade, self.id, taker.id))
        if not game.trainers[giver].is_npc:
            session.go_home()
        if is_elsewhere or giver == game.own:
            session.state.home.turn_to(giver)
            if not entrance.is_live(session):
                session.show(SharePanel(id=self.id, newcomer=self.id))

    def view(self, session: Session) -> TradeView:
        traded = session.scene.find(self.id)
        others = session.game.trainers.where(lambda each: each is not traded.trainer)
        others.sort(key=lambda each: each.is_npc)
        return TradeView(
            traded.name,
            friendship.after_trade(traded.pokemon.friendship),
            [
                *(Taker(id, name, False) for id, name in self._at_the_table(session).items()),
                *(Taker(each.id, each.name, each.is_npc) for each in others),
            ],
            self.other,
            self.is_npc,
        )
