"""Which fight a device goes on with, its own or a backup's. Two fights are never merged."""

from typing import NamedTuple

from calculators.base import codec
from calculators.play.model import Fight, Milestone
from calculators.saves import fields, ledger
from calculators.saves.choices import Dilemma
from calculators.saves.fields import CAMPAIGN, Values
from calculators.saves.meeting import Meeting


class FightLabel(NamedTuple):
    """What tells two fights apart, for whoever has to choose."""

    title: str
    round: int
    is_over: bool
    actions: int

    @classmethod
    def of(cls, fight: Fight) -> "FightLabel":
        return cls(fight.title, fight.round, fight.over, len(fight.log))


def _leads_to(earlier: Fight, later: Fight) -> bool:
    """Whether they are one fight, and nothing was played in the first that the second lacks."""
    is_same = (earlier.number, earlier.preparation) == (later.number, later.preparation)
    return is_same and later.log[: len(earlier.log)] == earlier.log


def _progress(campaign: Values) -> tuple[int, int]:
    """Its evening, and the fights finished in it. A fight's number may start again from 0."""
    chronicle = codec.decode(list[Milestone], campaign["chronicle"])
    return campaign["evening"], sum(each.is_a_fight and not each.is_told for each in chronicle)


def _is_behind(theirs: Fight, meeting: Meeting) -> bool:
    """Whether this device has heard of that fight's end, or of a later one's."""
    sent = _progress(ledger.values(CAMPAIGN, meeting.theirs.entries.get(CAMPAIGN, {})))
    known = _progress(meeting.before[CAMPAIGN])
    if known == _progress(fields.BLANK[CAMPAIGN]):
        return False
    return sent <= known if theirs.over else sent < known


def _comes_next(here: Fight | None, theirs: Fight, meeting: Meeting) -> bool:
    if here and theirs.round and _leads_to(here, theirs):
        return True
    if _is_behind(theirs, meeting):
        return False
    if here is None:
        return True
    is_done_with = not here.prompts if here.over else not (here.round or theirs.over)
    return bool(theirs.round) and is_done_with


def takes_theirs(theirs: Fight, meeting: Meeting) -> bool:
    """In doubt the one here stays, and theirs is offered: it may have been finished elsewhere."""
    here = meeting.game.fight
    if here and _leads_to(theirs, here):
        return False
    # A player may only have tried the example.
    if not meeting.is_from_a_player and _comes_next(here, theirs, meeting):
        return True
    offer = Dilemma("fight", CAMPAIGN, "fight", here and FightLabel.of(here), FightLabel.of(theirs))
    return meeting.choices.takes_theirs(offer)
