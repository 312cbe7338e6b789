"""The coming order of play, read off a copy of the fight in which everyone lets their turn go."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.play.combatant import Combatant
from calculators.play.fight import consequences, prompts, reactions, turns
from calculators.play.fight.stage import Stage
from calculators.play.scene import Scene


class Turn(NamedTuple):
    who: Combatant
    score: int


@dataclass(frozen=True)
class Order:
    this_round: list[Turn]
    """From the one whose turn it is."""
    next_round: list[Turn]


def _skip_rolls(stage: Stage) -> None:
    """What waits behind a roll happens as if the GM had waived it."""
    while stage.fight.prompts:
        prompt = stage.fight.prompts[0]
        pending = reactions.Pending.of(stage, prompt)
        if pending and not pending.roll.dice_needed:
            prompts.answer_prompt(stage, [])
        else:
            stage.fight.prompts.pop(0)
    if stage.events:
        stage.events = []
        consequences.take_stock(stage)


def coming(scene: Scene) -> Order:
    """One that has yet to roll its initiative has no place in it."""
    fight = scene.fight
    rolled = {each.id: each for each in scene.standing() if each.fighter.die}
    if fight.over or not rolled:
        return Order([], [])
    waiting = [id for id in (fight.active, *fight.queue, *fight.deferred) if id in rolled]
    this_round = [Turn(rolled[id], rolled[id].fighter.score) for id in waiting if id]
    stage = Stage(rolled.values(), fight.weather)
    copy = stage.fight
    copy.active = fight.active if fight.active in rolled else None
    copy.queue = [turn.who.id for turn in this_round if turn.who.id != copy.active]
    copy.prompts = [each for each in fight.prompts if {*each.concerned} <= rolled.keys()]
    _skip_rolls(stage)
    while copy.active or copy.queue:
        if copy.active:
            reactions.end_turn(stage, stage.find(copy.active))
        else:
            turns.begin_turn(stage)
        _skip_rolls(stage)
    turns.begin_round(stage)
    return Order(this_round, [Turn(rolled[id], stage.find(id).fighter.score) for id in copy.queue])
