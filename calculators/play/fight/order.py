"""The coming order of play, read off a copy of the fight in which everyone lets their turn go."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.play.combatant import Combatant
from calculators.play.fight import consequences, prompts, reactions, turns
from calculators.play.fight.attack import lost_turn
from calculators.play.fight.stage import Stage
from calculators.play.scene import Scene
from calculators.rules.dice import SIDES
from calculators.rules.triggers import Verb

_HELPFUL = (Verb.END, Verb.SHIELD, Verb.HEAL, Verb.CLEANSE)


class Turn(NamedTuple):
    who: Combatant
    score: int
    lost_to: str = ""
    """The name of what is sure to take it away."""


@dataclass(frozen=True)
class Order:
    this_round: list[Turn]
    """From the one whose turn it is."""
    next_round: list[Turn]


def _kindest_dice(pending: reactions.Pending) -> list[int] | None:
    """The best that its Pokémon may hope for. None if that is for nothing to happen."""
    verb = pending.row.trigger.do
    if pending.chance:
        return [1] if verb in _HELPFUL else None
    is_low_better = (verb in _HELPFUL) == (pending.roll.count < 0)
    return [1 if is_low_better else SIDES] * pending.roll.dice_needed


def _settle_rolls(stage: Stage) -> None:
    """Each goes as well as it can, so that only a certain K.O. takes a turn away."""
    while stage.fight.prompts:
        prompt = stage.fight.prompts[0]
        pending = reactions.Pending.of(stage, prompt)
        if pending and (dice := _kindest_dice(pending)) is not None:
            prompts.answer_prompt(stage, dice)
        else:
            stage.fight.prompts.pop(0)
    if stage.events:
        stage.events = []
        consequences.take_stock(stage)


def _rolled(scene: Scene) -> dict[str, Combatant]:
    """One that has yet to roll its initiative has no place in the order."""
    return {each.id: each for each in scene.standing() if each.fighter.die}


def this_round(scene: Scene) -> list[Turn]:
    fight, rolled = scene.fight, _rolled(scene)
    waiting = (fight.active or "", *fight.queue, *fight.deferred)
    return [
        Turn(each, each.fighter.score, "" if each.id == fight.active else lost_turn(each))
        for each in (rolled[id] for id in waiting if id in rolled)
    ]


def coming(scene: Scene) -> Order:
    fight, rolled, waiting = scene.fight, _rolled(scene), this_round(scene)
    if fight.over or not rolled:
        return Order([], [])
    stage = Stage(rolled.values(), fight.weather)
    copy = stage.fight
    copy.active = fight.active if fight.active in rolled else None
    copy.queue = [turn.who.id for turn in waiting if turn.who.id != copy.active]
    copy.prompts = [each for each in fight.prompts if {*each.concerned} <= rolled.keys()]
    _settle_rolls(stage)
    while copy.active or copy.queue:
        if copy.active:
            reactions.end_turn(stage, stage.find(copy.active))
        else:
            turns.begin_turn(stage)
        _settle_rolls(stage)
    turns.begin_round(stage)
    later = map(stage.find, copy.queue)
    return Order(waiting, [Turn(rolled[e.id], e.fighter.score, lost_turn(e)) for e in later])
