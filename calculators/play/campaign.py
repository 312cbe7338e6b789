"""What the GM prepares: scenes, routes, and the behaviour of species."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from random import Random

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.base.records import working_copy
from calculators.data import pokedex
from calculators.play.arguments import Steps
from calculators.play.commands import Trait, command, marked
from calculators.play.model import (
    Evening,
    Game,
    Id,
    Milestone,
    Name,
    Pokemon,
    Preparation,
    Route,
    Trainer,
)
from calculators.play.scene import Scene, new_id
from calculators.play.team import cards

_COPY = " (copie)"


def preparation(game: Game, id: str) -> Preparation:
    if id not in game.preparations:
        raise RefusedError("no-preparation")
    return game.preparations[id]


def route(game: Game, id: str) -> Route:
    if id not in game.routes:
        raise RefusedError("no-route")
    return game.routes[id]


def numbered(noun: str, others: Iterable[Preparation | Route]) -> str:
    """The name of a new one, which none of those has."""
    names = [each.name for each in others]
    offers = (f"{noun} {number}" for number in count(len(names) + 1))
    return next(name for name in offers if name not in names)


def npc_of(game: Game, prepared: Preparation) -> Trainer | None:
    trainer = game.trainers.get(prepared.npc)
    return trainer if trainer and trainer.is_npc else None


def npcs(game: Game) -> list[Trainer]:
    return game.trainers.where(lambda each: each.is_npc)


def scenes_with(game: Game, npc_id: str) -> list[Preparation]:
    return game.preparations.where(lambda each: each.npc == npc_id)


def has_fight(game: Game, prepared: Preparation) -> bool:
    npc = npc_of(game, prepared)
    return bool(prepared.wild or (npc and game.team(npc.id)))


def is_being_fought(game: Game, prepared: Preparation) -> bool:
    fight = game.fight
    return bool(fight and fight.round and not fight.over and fight.preparation == prepared.id)


def has_lone_wild(prepared: Preparation) -> bool:
    """Catching it with berries then ends the scene."""
    return len(prepared.wild) == 1 and not prepared.npc


def programme(game: Game) -> list[Preparation]:
    """The scenes by evening, then in the GM's order. Those with no evening come last."""
    return sorted(game.preparations, key=lambda each: each.evening or limits.EVENINGS + 1)


def next_scene(game: Game, after: str | None = None) -> Preparation | None:
    """The first one left to play: after that one if there is any, or else from the start."""
    scenes = programme(game)
    start = next((at + 1 for at, each in enumerate(scenes) if each.id == after), 0)
    left = (each for each in scenes[start:] + scenes[:start] if not each.is_played)
    return next((each for each in left if each.id != after), None)


def behaviour(game: Game, species: str) -> list[int] | None:
    """The GM's, or else that of the species' sheet."""
    entry = pokedex.index().named(species) if species and species not in game.behaviours else None
    return entry.behaviour if entry else game.behaviours.get(species)


@marked(Trait.ASIDE)
@command
def name_campaign(scene: Scene, name: Name) -> None:
    scene.game.name = name
    scene.tell("edited", who=name)


@marked(Trait.ASIDE)
@command
def set_behaviour(scene: Scene, species: Name, steps: Steps) -> None:
    scene.game.behaviours[species] = steps
    scene.tell("edited", who=species)


@marked(Trait.ASIDE, Trait.WRITES_NOTES)
@command
def save_preparation(scene: Scene, prepared: Preparation) -> None:
    scene.game.preparations.save(prepared)
    scene.tell("edited", who=prepared.name)


@marked(Trait.ASIDE)
@command
def add_npc(scene: Scene, npc: Trainer, team: list[Pokemon]) -> None:
    # It is told once, and not for each Pokémon.
    unheard = Scene(scene.game)
    cards.add_trainer(unheard, replace(npc, is_npc=True))
    for each in team:
        cards.add_pokemon(unheard, npc.id, each)
    scene.tell("edited", who=npc.name)


@marked(Trait.ASIDE)
@command
def rest_npc(scene: Scene, id: Id) -> None:
    """For one that is hurt on its sheet, as fights of format 2 left them."""
    npc = scene.trainer(id)
    if not npc.is_npc:
        raise RefusedError("bad-command")
    for each in scene.game.team(id):
        each.wounds, each.statuses = 0, []
    scene.tell("edited", who=npc.name)


def _copy_name(name: str) -> str:
    return name[: limits.NAME_LENGTH - len(_COPY)] + _COPY


@marked(Trait.ASIDE)
@command
def copy_preparation(scene: Scene, id: Id, copy_id: Id) -> None:
    """With a PNJ of its own, so that editing one scene never changes the other."""
    game, chance = scene.game, Random(copy_id)
    twin = working_copy(preparation(game, id))
    twin.id, twin.name = copy_id, _copy_name(twin.name)
    twin.is_played, twin.given = False, []
    twin.evening = twin.evening and max(twin.evening, game.evening)
    for wild in twin.wild:
        wild.id = new_id(chance)
    if npc := npc_of(game, twin):
        twin.npc, team = new_id(chance), map(working_copy, game.team(npc.id))
        add_npc(
            Scene(game),
            replace(working_copy(npc), id=twin.npc, name=_copy_name(npc.name)),
            [replace(each, id=new_id(chance), past_owners=[]) for each in team],
        )
    save_preparation(scene, twin)


@marked(Trait.ASIDE)
@command
def remove_preparation(scene: Scene, id: Id) -> None:
    scene.tell("removed", who=preparation(scene.game, id).name)
    scene.game.preparations.remove(id)


@marked(Trait.ASIDE)
@command
def mark_played(scene: Scene, id: Id, is_played: bool) -> None:
    prepared = preparation(scene.game, id)
    played, chronicle = Milestone("played", prepared.name, scene=id), scene.game.chronicle
    if is_played and not prepared.is_played:
        chronicle.append(played)
    elif not is_played:
        prepared.given = prepared.received
        chronicle[:] = [e for e in chronicle if replace(e, subject=played.subject) != played]
    prepared.is_played = is_played
    scene.tell("played", who=prepared.name, is_on=is_played)


@marked(Trait.ASIDE)
@command
def plan_scene(scene: Scene, id: Id, evening: Evening) -> None:
    """It comes last in that evening."""
    prepared = preparation(scene.game, id)
    prepared.evening = evening
    scene.game.preparations.append(prepared)
    scene.tell("planned", who=prepared.name)


@marked(Trait.ASIDE)
@command
def move_scene_up(scene: Scene, id: Id) -> None:
    """Past the one before it in its evening. Played ones are out of sight, and do not count."""
    prepared = preparation(scene.game, id)
    group = prepared.evening, prepared.is_played
    ids = [each.id for each in scene.game.preparations if (each.evening, each.is_played) == group]
    scene.game.preparations.move_up(id, ids)
    scene.tell("planned", who=prepared.name)


@marked(Trait.ASIDE)
@command
def save_route(scene: Scene, table: Route) -> None:
    scene.game.routes.save(table)
    scene.tell("edited", who=table.name)


@marked(Trait.ASIDE)
@command
def remove_route(scene: Scene, id: Id) -> None:
    scene.tell("removed", who=route(scene.game, id).name)
    scene.game.routes.remove(id)
