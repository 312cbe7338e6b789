"""Paying and earning."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from calculators.base import limits
from calculators.forms.query import Field
from calculators.play.commands import Command
from calculators.play.team import bag
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session


class MoneyView(NamedTuple):
    trainer: str
    money: int
    amount: Field


@dataclass(kw_only=True)
class MoneyPanel(Panel):
    name = "money"

    amount = Box("somme")

    def check(self, session: Session) -> None:
        session.scene.trainer(self.id)

    @button("money")
    def settle(self, session: Session, sign: Literal["+", "-"]) -> None:
        amount = self.amount.integer(1, limits.MONEY)
        session.do(Command.of(bag.earn, self.id, -amount if sign == "-" else amount))

    def view(self, session: Session) -> MoneyView:
        trainer = session.scene.trainer(self.id)
        return MoneyView(trainer.name, trainer.money, self.amount)
