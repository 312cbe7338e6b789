"""A reward as a form: money, items that each tap adds, and a badge."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import limits
from calculators.forms.query import Field, Query
from calculators.play import captures
from calculators.play.model import Game, Reward
from calculators.play.team import bag
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.rebasing import GIFT_ROW
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session

_USUAL_ITEMS = 8


class RewardFields(NamedTuple):
    money: Field
    gifts: list[tuple[Field, ...]]
    usual: list[str]
    rarer: Choices
    other: Field
    badge: Field


def written(reward: Reward) -> Query:
    form = Query().updated({"somme": reward.money or None, "badge": reward.badge})
    return form.with_rows(GIFT_ROW, [(name, str(count)) for name, count in reward.gifts.items()])


@dataclass(kw_only=True)
class RewardEditor(Panel):
    money = Box("somme")
    other = Box("autre_don")
    badge = Box("badge")

    def reward(self, game: Game) -> Reward:
        """A name left in the field counts as one of that item."""
        gifts = Counter[str]()
        for name, count in self.form.grid(GIFT_ROW):
            gifts[bag.find(game, name.text()).name] += count.count()
        if not self.other.blank:
            gifts[bag.find(game, self.other.text()).name] += 1
        return Reward(self.money.count(limits.MONEY), dict(+gifts), self.badge.text())

    @button("gift", is_timeless=True)
    def add_gift(self, session: Session, name: str) -> None:
        """One more of it. With no name, of the one that is typed."""
        if not name:
            name, self.other = bag.find(session.game, self.other.text()).name, None
        counts = {each.raw: count.count() for each, count in self.form.grid(GIFT_ROW)}
        if name:
            counts[name] = min(counts.get(name, 0) + 1, limits.FIGURE)
        self.form = self.form.with_rows(GIFT_ROW, [(n, str(c)) for n, c in counts.items()])

    def reward_fields(self, game: Game) -> RewardFields:
        """The usual items are those that most players hold."""
        held = Counter(name for each in captures.party(game) for name in each.bag)
        names = sorted({**bag.known(game), **held}, key=lambda name: -held[name])
        return RewardFields(
            self.money,
            self.form.grid(GIFT_ROW),
            names[:_USUAL_ITEMS],
            pieces.by_name(names[_USUAL_ITEMS:]),
            self.other,
            self.badge,
        )
