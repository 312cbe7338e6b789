"""PV, temporary PV, damage and healing."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING

from calculators.rules import figures
from calculators.rules.dice import Sum


@dataclass(frozen=True)
class Health:
    hp: int
    temporary: int = 0

    @property
    def knocked_out(self) -> bool:
        return self.hp == 0

    def after_damage(self, amount: int) -> "Health":
        """Temporary PV go first. A roll below zero does nothing."""
        amount = max(0, amount)
        absorbed = min(self.temporary, amount)
        hp = max(0, self.hp - (amount - absorbed))
        return Health(hp, self.temporary - absorbed if hp else 0)

    def after_healing_move(self, amount: int) -> "Health":
        """A move only gives temporary PV, and they do not add up."""
        return Health(0) if self.knocked_out else Health(self.hp, max(self.temporary, amount))

    def after_healing_item(self, amount: int, max_hp: int) -> "Health":
        if self.knocked_out:
            return Health(0)
        return replace(self, hp=min(max_hp, self.hp + max(0, amount)))

    def after_revival(self, amount: int, max_hp: int) -> "Health":
        return Health(min(max_hp, amount)) if self.knocked_out else self


def with_extra_dice(roll: Sum, extra: int) -> Sum:
    """Add bonus dice or remove malus dice. A malus beyond the roll's own dice is subtracted."""
    return Sum(roll.count + extra, roll.modifier)


def damage_chances(roll: Sum) -> dict[int, Fraction]:
    """The odds of each amount. A total below zero deals nothing."""
    ways, chances = roll.ways(), dict[int, Fraction]()
    for total, count in ways.items():
        chances[max(total, 0)] = chances.get(max(total, 0), 0) + Fraction(count, sum(ways.values()))
    return chances


def is_high_roll(roll: Sum, damage: int) -> bool:
    """At least half of the most that this roll can deal."""
    return damage > 0 and 2 * damage >= max(roll.ways())


def centre_cost(pokemon: int) -> int:
    return figures.in_force().centre_price * pokemon


if not TYPE_CHECKING:
    __getattr__ = figures.under_names(CENTRE_PRICE="centre_price")
