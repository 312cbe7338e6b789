"""The kinds of roll, and their exact odds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import accumulate, product
from typing import NamedTuple

SIDES = 6
FACES = range(1, SIDES + 1)


def chance_of(wanted: Callable[[int], bool]) -> Fraction:
    """The odds that one die shows a wanted face."""
    return Fraction(sum(map(wanted, FACES)), SIDES)


@lru_cache(maxsize=16)
def _ways_by_total(count: int) -> tuple[int, ...]:
    """In how many ways `count` dice make each total, from the lowest up."""
    ways = [1]
    for _ in range(count):
        running = list(accumulate([0] * SIDES + ways + [0] * (SIDES - 1)))
        ways = [high - low for low, high in zip(running, running[SIDES:], strict=False)]
    return tuple(ways)


@dataclass(frozen=True)
class Sum:
    """Xd6 plus a modifier. A negative count means that the dice are subtracted."""

    count: int
    modifier: int = 0

    @property
    def dice_needed(self) -> int:
        return abs(self.count)

    @property
    def mean(self) -> Fraction:
        return Fraction(self.count * (SIDES + 1), 2) + self.modifier

    @property
    def signs(self) -> list[int]:
        return [1 if self.count > 0 else -1] * self.dice_needed

    def total(self, dice: Sequence[int]) -> int:
        return self.result(sum(dice))

    def result(self, dice_total: int) -> int:
        return self.modifier + (dice_total if self.count >= 0 else -dice_total)

    @property
    def dice_totals(self) -> range:
        """What its dice alone may add up to."""
        return range(self.dice_needed, self.dice_needed * SIDES + 1)

    def ways(self) -> dict[int, int]:
        """Each total, lowest first, with the number of rolls that give it."""
        lowest = self.modifier + min(self.count, self.count * SIDES)
        return dict(enumerate(_ways_by_total(self.dice_needed), lowest))


@dataclass(frozen=True)
class Difference:
    """Groups of dice, some added and some subtracted, all of them rolled."""

    groups: tuple[int, ...]
    modifier: int = 0

    @property
    def signs(self) -> list[int]:
        return [sign for count in self.groups for sign in Sum(count).signs]

    @property
    def dice_needed(self) -> int:
        return len(self.signs)

    @property
    def cancelled(self) -> Sum:
        return Sum(sum(self.groups), self.modifier)

    @property
    def mean(self) -> Fraction:
        return self.cancelled.mean

    def total(self, dice: Sequence[int]) -> int:
        return self.result(sum(sign * die for sign, die in zip(self.signs, dice, strict=True)))

    def result(self, dice_total: int) -> int:
        return self.modifier + dice_total

    @property
    def dice_totals(self) -> range:
        """What its dice alone may come to, once some are taken from the others."""
        added, taken = self.signs.count(1), self.signs.count(-1)
        return range(added - taken * SIDES, added * SIDES - taken + 1)

    def ways(self) -> dict[int, int]:
        # Subtracting a die has the same odds as adding one and subtracting 7.
        return Sum(self.dice_needed, self.modifier - (SIDES + 1) * self.signs.count(-1)).ways()


@dataclass(frozen=True)
class D66:
    """Two dice read as tens and units."""

    dice_needed = 2

    @property
    def mean(self) -> Fraction:
        totals = self.ways()
        return Fraction(sum(totals), len(totals))

    def total(self, dice: Sequence[int]) -> int:
        tens, units = dice
        return 10 * tens + units

    def ways(self) -> dict[int, int]:
        return {self.total(dice): 1 for dice in product(FACES, FACES)}


@dataclass(frozen=True)
class InSix:
    """X-sur-6: one die, which succeeds at or below the threshold."""

    threshold: int
    dice_needed = 1

    @property
    def chance(self) -> Fraction:
        return _chance_in_six(self.threshold)

    @property
    def is_sure(self) -> bool:
        return self.threshold >= SIDES

    @property
    def is_open(self) -> bool:
        """Whether a die has anything to decide."""
        return 0 < self.threshold < SIDES

    @property
    def faces(self) -> list[int]:
        return [die for die in FACES if self.succeeds(die)]

    def succeeds(self, die: int) -> bool:
        return die <= self.threshold


@lru_cache(maxsize=16)
def _chance_in_six(threshold: int) -> Fraction:
    return chance_of(InSix(threshold).succeeds)


Roll = Sum | Difference | D66 | InSix


class Thrown(NamedTuple):
    """Dice once rolled. A table that only announces their total gives no faces."""

    total: int
    faces: Sequence[int] = ()

    @classmethod
    def of(cls, faces: Sequence[int]) -> "Thrown":
        return cls(sum(faces), faces)


NO_DICE = Thrown(0)


@dataclass(frozen=True)
class Draw:
    """One of several equally likely options. A roll that fits none is made again."""

    options: int

    @property
    def dice_needed(self) -> int:
        return next(count for count in range(self.options) if SIDES**count >= self.options)

    @property
    def rolls_per_option(self) -> int:
        return int(SIDES**self.dice_needed) // self.options

    def pick(self, dice: Sequence[int]) -> int | None:
        """The option's position. The lowest rolls give the first one."""
        rank = reduce(lambda higher, die: higher * SIDES + die - 1, dice, 0)
        position = rank // self.rolls_per_option
        return position if position < self.options else None

    def rolls(self, position: int | None = None) -> list[tuple[int, ...]]:
        """The rolls that give this option, or any option."""
        every = list(product(FACES, repeat=self.dice_needed))
        share = self.rolls_per_option
        if position is None:
            return every[: share * self.options]
        return every[share * position : share * (position + 1)]


def chance_of_total(roll: Sum | Difference | D66, wanted: Callable[[int], bool]) -> Fraction:
    ways = roll.ways()
    return Fraction(sum(n for total, n in ways.items() if wanted(total)), sum(ways.values()))
