"""Items, in and out of a fight. The rules give no amounts, so the players do."""

from typing import Literal

from calculators.base.errors import RefusedError
from calculators.play import authors
from calculators.play.combatant import Combatant
from calculators.play.commands import command_by
from calculators.play.fight import reactions, turns
from calculators.play.model import Count, Id, Name, Trainer
from calculators.play.scene import Scene
from calculators.play.team import bag, care

ItemKind = Literal["soin", "rappel", "statut", "autre"]


def _give(scene: Scene, patient: Combatant, kind: ItemKind, amount: int) -> None:
    health, max_hp = patient.health, patient.figures.hp
    if kind == "soin" and health.knocked_out:
        raise RefusedError("revive-first", who=patient.name)
    if kind == "soin" and health.hp == max_hp:
        raise RefusedError("unhurt", who=patient.name)
    if kind == "rappel" and not health.knocked_out:
        raise RefusedError("not-knocked-out", who=patient.name)
    if kind == "soin":
        patient.health = health.after_healing_item(amount, max_hp)
    elif kind == "rappel":
        patient.health = health.after_revival(amount, max_hp)
    elif kind == "statut":
        for status in patient.statuses:
            if status.is_offensive:
                patient.lose(status.name)
    if kind in ("soin", "rappel"):
        patient.pokemon.note_treatment(patient.health.hp - health.hp, amount)
    if kind == "rappel":
        patient.pokemon.revived += patient.health.hp
    scene.tell("item", who=patient, item=kind, hp=patient.health.hp)


def patients(scene: Scene, user: Combatant) -> list[Combatant]:
    """Its side in the fight, then its trainer's reserve."""
    fighting = [each for each in scene.combatants() if each.side == user.side]
    own = scene.team(user.trainer) if user.trainer else scene.guests()
    return fighting + [each for each in own if each.fight is None and not each.has_fled]


def _spend(scene: Scene, trainer: Trainer | None, item: str, amount: int) -> None:
    bag.take(scene, trainer, item)
    if item and amount:
        bag.remember(scene.game, item, amount=amount)


@command_by(authors.its_trainer)
def use_item(scene: Scene, id: Id, kind: ItemKind, amount: Count, item: Name = "") -> None:
    """`item` is the one to take from the bag, if it has a name."""
    patient = care.at_hand(scene, id)
    _give(scene, patient, kind, amount)
    _spend(scene, patient.trainer, item, amount)


@command_by(authors.whose_turn)
def use_item_as_action(
    scene: Scene, id: Id, kind: ItemKind, amount: Count, item: Name = ""
) -> None:
    user = turns.actor(scene)
    _give(scene, scene.find(id), kind, amount)
    _spend(scene, user.trainer, item, amount)
    reactions.end_turn(scene, user)
