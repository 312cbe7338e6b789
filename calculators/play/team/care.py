"""What a trainer does for a Pokémon between fights."""

from typing import Literal

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play import authors
from calculators.play.arguments import Die
from calculators.play.combatant import Combatant
from calculators.play.commands import Trait, command, command_by, marked
from calculators.play.model import Id
from calculators.play.scene import Scene
from calculators.rules import friendship, health

FriendshipRoll = Literal["perte", "gain"]


def at_rest(scene: Scene, id: str) -> Combatant:
    found = scene.find(id)
    if scene.is_fighting(id):
        raise RefusedError("fighting", who=found.name)
    return found


def at_hand(scene: Scene, id: str) -> Combatant:
    """At rest, and still with its trainer."""
    found = at_rest(scene, id)
    if found.has_fled:
        raise RefusedError("has-fled", who=found.name)
    return found


@marked(Trait.AFTERMATH)
@command_by(authors.its_trainer)
def roll_friendship(scene: Scene, id: Id, roll: FriendshipRoll, die: Die) -> None:
    subject = scene.find(id)
    before = subject.pokemon.friendship
    after = subject.pokemon.friendship = friendship.ROLLS[roll](before, die)
    scene.tell("friendship", who=subject, roll=roll, before=before, after=after, dice=[die])


@command
def bring_back(scene: Scene, id: Id) -> None:
    """The GM lets a runaway come back."""
    runaway = scene.find(id)
    runaway.pokemon.friendship = max(runaway.pokemon.friendship, friendship.LOWEST)
    scene.tell("returns", who=runaway, friendship=runaway.pokemon.friendship)


@command_by(authors.that_trainer)
def visit_centre(scene: Scene, trainer_id: Id, ids: list[Id]) -> None:
    """The bill may put the trainer in debt: that is for the GM to settle."""
    trainer = scene.trainer(trainer_id)
    owned = scene.game.owned_by(trainer_id)
    patients = [at_hand(scene, each.id).pokemon for each in owned if each.id in ids]
    if not patients:
        raise RefusedError("no-patient")
    for pokemon in patients:
        if pokemon.wounds >= pokemon.figures.hp:
            pokemon.revived += pokemon.wounds
        regained, pokemon.wounds, pokemon.statuses = pokemon.wounds, 0, []
        pokemon.note_treatment(regained, regained + limits.FIGURE)
    cost = health.centre_cost(len(patients))
    trainer.money = max(trainer.money - cost, -limits.MONEY)
    scene.tell("centre", who=trainer.name, count=len(patients), cost=cost, money=trainer.money)


@command
def new_day(scene: Scene) -> None:
    for trainer in scene.game.trainers:
        trainer.megas_today = 0
    scene.tell("new-day")
