"""A move rolled outside the tracker. The engine plays it on nobody in particular."""

from random import Random
from typing import NamedTuple

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play.combatant import Combatant
from calculators.play.events import WHO_ID, Event
from calculators.play.fight import attack, resolution
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.stage import Stage
from calculators.play.fight.throws import Throws
from calculators.play.model import Fighter, Figures, Pokemon, Side
from calculators.rules.dice import FACES, Thrown

_TARGET, _ALLY = "ztarget", "zally"
# These follow from PV or from places, which such a roll leaves as they are.
_UNTOLD = ("attack", "ko", "pursuit", "stacks", "left-out")


class SoloRoll(NamedTuple):
    plan: Attack
    obstacle: str
    """The name of what keeps it from being made at all."""
    events: list[Event]
    damage: Event | None = None


def _nobody(id: str, name: str, side: Side) -> Combatant:
    card = Pokemon(id, name, Figures([], limits.FIGURE, "1d6", 0))
    return Combatant(card, None, Fighter(id, side), None)


def _plan(user: Combatant, choice: Choice, target: str, ally: str) -> Attack:
    cast = [user, _nobody(_TARGET, target, "MJ"), _nobody(_ALLY, ally, "PJ")]
    stage = Stage(cast, user.weather)
    fighter = stage.find(user.id).fighter
    fighter.side, fighter.place, fighter.zone, fighter.charged = "PJ", "field", "front", choice.move
    return Attack(stage, choice, stage.find(user.id))


def dice(seed: str, key: str, count: int) -> list[int]:
    """One seed gives a roll the same first dice, however many it takes."""
    chance = Random(f"{seed} {key}")
    return [chance.choice(FACES) for _ in range(count)]


def roll(
    user: Combatant, move: int, extra_dice: int, seed: str, names: tuple[str, str]
) -> SoloRoll:
    """`names` are its target's and its ally's."""
    choice = Choice(move, _TARGET, _ALLY, extra_dice=extra_dice, spared=[_ALLY])
    plan = _plan(user, choice, *names)
    stops = [attack.lost_turn(plan.user), attack.helplessness(plan.scene, plan.user), *plan.barred]
    if not plan.user.hp:
        raise RefusedError("revive-first", who=user.name)
    if obstacle := next(filter(None, stops), ""):
        return SoloRoll(plan, obstacle, [])

    played = _plan(user, choice, *names)
    resolution.resolve(Throws(played), lambda key, count: Thrown.of(dice(seed, key, count)))
    events = [
        each | {"hp": 0} if each["kind"] == "damage" else each
        for each in played.scene.events
        if each["kind"] not in _UNTOLD
    ]
    blows = (each for each in events if each["kind"] == "damage" and each[WHO_ID] == _TARGET)
    return SoloRoll(plan, "", events, next(blows, None))
