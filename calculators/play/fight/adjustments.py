"""The GM's last word on a combatant. Each change is logged by name."""

from dataclasses import dataclass, replace

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.data import effect_names
from calculators.play.arguments import Friendship
from calculators.play.combatant import Combatant
from calculators.play.commands import command
from calculators.play.model import Count, Id, Names, Status, Zone
from calculators.play.scene import Scene
from calculators.rules.health import Health


@dataclass(frozen=True)
class Adjustment:
    hp: Count
    temporary: Count
    initiative: int
    zone: Zone
    friendship: Friendship
    statuses: Names
    reminders: Names
    talent_is_off: bool = False


def as_it_stands(each: Combatant) -> Adjustment:
    fighter, statuses = each.fighter, [status.name for status in each.statuses]
    health, friendship = each.health, each.pokemon.friendship
    return Adjustment(
        health.hp,
        health.temporary,
        each.initiative,
        fighter.zone,
        friendship,
        statuses,
        list(fighter.reminders),
        fighter.talent_is_off,
    )


@command
def adjust(scene: Scene, id: Id, to: Adjustment) -> None:
    each = scene.find(id)
    fighter, before = each.fighter, as_it_stands(each)
    if (to.hp, to.temporary) != (before.hp, before.temporary):
        each.health = Health(min(to.hp, each.figures.hp), to.temporary)
        fighter.was_affected |= to.hp < before.hp
        scene.tell("set", who=each, hp=each.health.hp, temporary=each.health.temporary)
    if to.initiative != before.initiative:
        fighter.bonus += to.initiative - before.initiative
        if abs(fighter.bonus) > limits.FIGURE:
            raise RefusedError("limit-correction", most=limits.FIGURE)
        scene.tell("set-initiative", who=each, score=to.initiative)
    if to.zone != before.zone:
        fighter.zone = to.zone
        scene.tell("moves", who=each, zone=to.zone)
    if to.friendship != before.friendship:
        each.pokemon.friendship = to.friendship
        scene.tell("set-friendship", who=each, friendship=to.friendship)
    if to.talent_is_off != before.talent_is_off:
        fighter.talent_is_off = to.talent_is_off
        scene.tell("set-talent", who=each, talent=each.talent, is_on=not to.talent_is_off)
    to = replace(to, statuses=[effect.name for effect in effect_names.distinct(to.statuses)])
    _set_marks(scene, each, before, to)


def _set_marks(scene: Scene, each: Combatant, before: Adjustment, to: Adjustment) -> None:
    for name in before.statuses:
        if name not in to.statuses:
            each.lose(name)
            scene.tell("cured", who=each, effect=name, dice=[])
    for name in to.statuses:
        if name not in before.statuses:
            each.gain(Status(name))
            scene.tell("status", who=each, effect=name)
    for name in before.reminders:
        if name not in to.reminders:
            scene.tell("unreminded", who=each, effect=name)
    for name in to.reminders:
        if name not in before.reminders:
            scene.tell("reminder", who=each, effect=name)
    each.fighter.reminders = to.reminders
