"""A study of a fight's difficulty, finished or not, as `difficulty.html` words it."""

from fractions import Fraction
from typing import NamedTuple

from calculators.play.studies import Peril, Study

_WORST_RISKS = 3


class Estimate(NamedTuple):
    fights: int
    is_done: bool
    chance: Fraction
    interval: tuple[Fraction, Fraction]
    usual_rounds: int
    most_rounds: int
    risks: list[Peril]
    transformed: list[tuple[str, str]]

    @property
    def usual_falls(self) -> int:
        """How many of the players' Pokémon are K.O., on average."""
        return round(sum(each.falls for each in self.risks))

    @property
    def worst_risks(self) -> list[Peril]:
        """Those who fall most often."""
        falling = [each for each in self.risks if each.falls]
        return sorted(falling, key=lambda each: -each.falls)[:_WORST_RISKS]


def estimate(study: Study) -> Estimate:
    return Estimate(
        study.count,
        study.is_done,
        study.chance,
        study.interval,
        study.usual_rounds if study.count else 0,
        study.most_rounds,
        study.risks,
        study.transformed,
    )
