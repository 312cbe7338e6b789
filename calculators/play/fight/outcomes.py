"""The exact odds of what an attack leads to, found by playing it with every roll that matters."""

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from itertools import groupby, pairwise
from typing import Generic, NamedTuple, TypeVar

from calculators.play.fight import resolution
from calculators.play.fight.resolution import Result
from calculators.play.fight.stage import Stage
from calculators.play.fight.throws import Throws
from calculators.rules import health
from calculators.rules.dice import SIDES, Sum, Thrown
from calculators.rules.triggers import Moment

_Fact = TypeVar("_Fact", bound=Hashable)
# A table's own effects could ask for any number of rolls, and a tap must not wait for them all.
_MOST_STRIKES = 2000


class TooIntricateError(Exception):
    pass


class _Dice(NamedTuple):
    """Those of a roll from `start` to `stop`. Recipients that share it stop at different dice."""

    key: str
    start: int
    stop: int


_Totals = dict[_Dice, int]


class Outcomes(Generic[_Fact]):
    """`observe` names what has come of one play, from the stage as that play has left it."""

    def __init__(
        self, stage: Stage, throws: Throws, observe: Callable[[Result], Iterable[_Fact]]
    ) -> None:
        self._stage, self._throws, self._observe = stage, throws, observe
        self._plays_left = _MOST_STRIKES // max(len(throws.plan.targets), 1)
        stage.mark()

    def odds(self) -> dict[_Fact, Fraction]:
        """The chance of each fact that can come about."""
        return self._given({})

    def _play(self, fixed: _Totals) -> tuple[dict[_Fact, Fraction], list[_Dice]]:
        """What comes of it when all other dice show 1, and which other dice it has read."""
        self._plays_left -= 1
        if self._plays_left < 0:
            raise TooIntricateError
        unfixed: dict[_Dice, None] = {}

        def supply(key: str, count: int) -> Thrown:
            stops = (stop for stop in self._throws.rolls[key].counts if stop <= count)
            groups = [_Dice(key, *bounds) for bounds in pairwise((0, *stops))]
            unfixed.update((each, None) for each in groups if each not in fixed)
            return Thrown(sum(fixed.get(each, each.stop - each.start) for each in groups))

        facts = self._observe(resolution.resolve(self._throws, supply))
        certain = dict.fromkeys(facts, Fraction(1))
        self._stage.rewind()
        return certain, list(unfixed)

    def _given(
        self, fixed: _Totals, played: tuple[dict[_Fact, Fraction], list[_Dice]] | None = None
    ) -> dict[_Fact, Fraction]:
        facts, unfixed = played or self._play(fixed)
        if not unfixed:
            return facts
        dice, count = unfixed[0], unfixed[0].stop - unfixed[0].start
        ways = Sum(count).ways()
        known = {count: self._given(fixed | {dice: count}, (facts, unfixed[1:]))}
        odds: dict[_Fact, Fraction] = {}

        def at(total: int) -> dict[_Fact, Fraction]:
            if total not in known:
                known[total] = self._given(fixed | {dice: total})
            return known[total]

        # Within a span, a higher total only does more of the same. So when both of its ends lead
        # to the same odds, all of it does.
        spans = self._spans(dice, fixed, list(ways))
        while spans:
            span = spans.pop()
            if self._throws.rolls[dice.key].chance or at(span[0]) == at(span[-1]):
                weight = Fraction(sum(ways[total] for total in span), SIDES**count)
                for fact, chance in at(span[0]).items():
                    odds[fact] = odds.get(fact, 0) + weight * chance
            else:
                spans += [span[: len(span) // 2], span[len(span) // 2 :]]
        return odds

    def _spans(self, dice: _Dice, fixed: _Totals, totals: list[int]) -> list[list[int]]:
        """The totals, cut wherever a trigger's condition may turn."""
        if chance := self._throws.rolls[dice.key].chance:
            return [list(span) for _, span in groupby(totals, chance.succeeds)]
        if dice.key != "damage":
            return [totals]
        earlier = sum(total for each, total in fixed.items() if each.key == dice.key)
        blows = [
            (roll, self._stage.find(id).health)
            for id, roll in self._throws.damage.items()
            if roll and roll.dice_needed == dice.stop
        ]
        minds_high_rolls = Moment.HIT_DEALT in self._throws.plan.user.rows

        def kind_of(total: int) -> list[bool]:
            kind = []
            for roll, before in blows:
                amount = roll.result(earlier + total)
                is_high = minds_high_rolls and health.is_high_roll(roll, amount)
                # With one blow, the cut at the K.O. only saves searching for it.
                is_fatal = len(blows) == 1 and before.after_damage(amount).knocked_out
                kind += [amount > 0, is_high, is_fatal]
            return kind

        return [list(span) for _, span in groupby(totals, kind_of)]
