"""What a capture that was rolled in the calculator takes from the bag, once it has a trainer."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import limits, typed
from calculators.forms.query import Field
from calculators.play import captures
from calculators.play.commands import Command
from calculators.play.model import Game, Pokemon, Trainer
from calculators.play.team import bag, cards
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, Panel

FIELDS = ("lancer", "baies", "baies_rares")


class Spending(NamedTuple):
    ball: Field
    balls: Choices
    berries: int
    rare_berries: int
    is_free: Field


@dataclass(kw_only=True)
class Spender(Panel):
    thrown = Box("lancer")
    """The kind of ball. Blank for a Pokémon that was not caught."""
    ball = Box("ball")
    berries = Box("baies")
    rare_berries = Box("baies_rares")
    is_free = Box("gratuit")

    def spending(self, game: Game, trainer: Trainer | None) -> Spending | None:
        if self.thrown.blank or trainer is None or trainer.is_npc or not trainer.bag:
            return None
        balls = bag.at_hand(game, trainer, self.thrown.text())
        return Spending(
            Field(self.ball.name, typed.match(self.ball.raw, balls) or balls[0]),
            pieces.by_name(balls),
            self.berries.count(limits.BERRIES),
            self.rare_berries.count(limits.BERRIES),
            self.is_free,
        )

    def arrival(self, game: Game, trainer_id: str, pokemon: Pokemon) -> Command:
        spent = self.spending(game, game.trainers.get(trainer_id))
        if spent is None or self.is_free.flag():
            return Command.of(cards.add_pokemon, trainer_id, pokemon)
        given = spent.ball.raw, spent.berries, spent.rare_berries
        return Command.of(captures.keep_catch, trainer_id, pokemon, *given)
