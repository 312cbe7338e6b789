"""Which fight a device goes on with, its own or a backup's. Two fights are never merged."""

from typing import NamedTuple

from calculators.play.model import Fight
from calculators.saves.choices import Choices, Dilemma
from calculators.saves.fields import CAMPAIGN


class Stage(NamedTuple):
    """What tells two fights apart, for whoever has to choose."""

    title: str
    round: int
    is_over: bool
    actions: int

    @classmethod
    def of(cls, fight: Fight) -> "Stage":
        return cls(fight.title, fight.round, fight.over, len(fight.log))


def _leads_to(earlier: Fight, later: Fight) -> bool:
    """Whether they are one fight, and nothing was played in the first that the second lacks."""
    is_same = (earlier.number, earlier.preparation) == (later.number, later.preparation)
    return is_same and later.log[: len(earlier.log)] == earlier.log


def _gives_way(here: Fight, theirs: Fight) -> bool:
    """Unasked. One with a lower number is most often from a backup that comes late."""
    if not theirs.round:
        return False
    if _leads_to(here, theirs):
        return True
    if here.over:
        return theirs.number > here.number and not here.prompts
    return theirs.number >= here.number and not (here.round or theirs.over)


def takes_theirs(here: Fight | None, theirs: Fight, choices: Choices, is_a_players: bool) -> bool:
    """In doubt the one here stays, and theirs is offered: it may have been finished elsewhere.

    A player's is always in doubt. They may only have tried the example.
    """
    if here and _leads_to(theirs, here):
        return False
    if not is_a_players and (here is None or _gives_way(here, theirs)):
        return True
    mine = here and Stage.of(here)
    return choices.takes_theirs(Dilemma("fight", CAMPAIGN, "fight", mine, Stage.of(theirs)))
