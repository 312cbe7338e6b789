"""Who acts when: scores, surprise and ties."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import chain, zip_longest
from math import prod
from typing import TYPE_CHECKING

from calculators.rules import figures
from calculators.rules.dice import FACES

PLAYERS = "PJ"
GAME_MASTER = "MJ"
CAMPS = (PLAYERS, GAME_MASTER)


def surprise_bonus(side: str, ambusher: str | None, is_reinforcement: bool = False) -> int:
    is_earned = side == ambusher and not is_reinforcement
    return figures.in_force().surprise_bonus if is_earned else 0


def score(die: int, speed: int, bonus: int) -> int:
    return die + speed + bonus


@dataclass(frozen=True)
class Entrant:
    side: str
    speed: int
    die: int | None = None
    bonus: int = 0

    @property
    def possible_scores(self) -> list[int]:
        dice = FACES if self.die is None else [self.die]
        return [score(die, self.speed, self.bonus) for die in dice]


def ranks(sides: Sequence[str], scores: Sequence[int]) -> list[list[int]]:
    """Positions in the lists, grouped by score, in acting order.

    Tied sides alternate, players first. Within a side, the order given is kept.
    """
    groups = []
    for score in sorted(set(scores), reverse=True):
        tied = [index for index, other in enumerate(scores) if other == score]
        queues = [[index for index in tied if sides[index] == side] for side in CAMPS]
        groups.append([index for index in chain(*zip_longest(*queues)) if index is not None])
    return groups


def has_passed(score: int, scores_played: Sequence[int]) -> bool:
    """Only once a lower one has acted in this round."""
    return any(played < score for played in scores_played)


def order(sides: Sequence[str], scores: Sequence[int]) -> list[int]:
    return list(chain(*ranks(sides, scores)))


def chances_to_act_first(entrants: Sequence[Entrant]) -> list[Fraction]:
    """Each entrant's odds of opening the round, given the dice already rolled."""
    scores = [entrant.possible_scores for entrant in entrants]
    outcomes = prod(map(len, scores))
    ways = [0] * len(entrants)
    # Only the head of a tie matters here, and any player comes before any of the GM's.
    tie_order = sorted(range(len(entrants)), key=lambda index: CAMPS.index(entrants[index].side))
    lowest_winner = max((own[0] for own in scores), default=0)
    for top in {score for own in scores for score in own if score >= lowest_winner}:
        below = [sum(score < top for score in scores[index]) for index in tie_order]
        at_most = [sum(score <= top for score in scores[index]) for index in tie_order]
        for place, index in enumerate(tie_order):
            if top in scores[index]:
                ways[index] += prod(below[:place]) * prod(at_most[place + 1 :])
    return [Fraction(count, outcomes) for count in ways]


@cache
def chance_before_foe(lead: int) -> Fraction:
    """A player's odds of acting before one foe, whose Vitesse is lower by `lead`."""
    return chances_to_act_first([Entrant(PLAYERS, lead), Entrant(GAME_MASTER, 0)])[0]


if not TYPE_CHECKING:
    __getattr__ = figures.under_names(SURPRISE_BONUS="surprise_bonus")
