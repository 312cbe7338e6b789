"""The three kinds of roll, and their exact odds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product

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

    def total(self, dice: Sequence[int]) -> int:
        return self.modifier + (sum(dice) if self.count >= 0 else -sum(dice))

    def ways(self) -> dict[int, int]:
        """Each total, lowest first, with the number of rolls that give it."""
        lowest = self.modifier + min(self.count, self.count * SIDES)
        return dict(enumerate(_ways_by_total(self.dice_needed), lowest))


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
        return chance_of(self.succeeds)

    def succeeds(self, die: int) -> bool:
        return die <= self.threshold


def chance_of_total(roll: Sum | D66, wanted: Callable[[int], bool]) -> Fraction:
    ways = roll.ways()
    return Fraction(sum(n for total, n in ways.items() if wanted(total)), sum(ways.values()))
