"""What the GM prepares: scenes, routes, and the behaviour of species."""

from dataclasses import replace
from typing import TypeVar

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.base.records import Records, working_copy
from calculators.data import pokedex
from calculators.play import captures
from calculators.play.arguments import Steps
from calculators.play.commands import command
from calculators.play.fight import roster
from calculators.play.model import Evening, Game, Id, Name, Preparation, Route, Secret, Trainer
from calculators.play.scene import Scene

_Listed = TypeVar("_Listed", Preparation, Route)


def _put(listed: Records[_Listed], new: _Listed) -> None:
    if new.id in listed:
        listed.put(new)
    else:
        listed.append(new)


def preparation(game: Game, id: str) -> Preparation:
    if id not in game.preparations:
        raise RefusedError("no-preparation")
    return game.preparations[id]


def scene_of(game: Game, wild_id: str) -> Preparation:
    for prepared in game.preparations.where(lambda each: any(w.id == wild_id for w in each.wild)):
        return prepared
    raise RefusedError("no-pokemon")


def route(game: Game, id: str) -> Route:
    if id not in game.routes:
        raise RefusedError("no-route")
    return game.routes[id]


def npc_of(game: Game, prepared: Preparation) -> Trainer | None:
    trainer = game.trainers.get(prepared.npc)
    return trainer if trainer and trainer.is_npc else None


def has_fight(game: Game, prepared: Preparation) -> bool:
    npc = npc_of(game, prepared)
    return bool(prepared.wild or (npc and game.team(npc.id)))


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


@command
def name_campaign(scene: Scene, name: Name) -> None:
    scene.game.name = name
    scene.tell("edited", who=name)


@command
def set_behaviour(scene: Scene, species: Name, steps: Steps) -> None:
    scene.game.behaviours[species] = steps
    scene.tell("edited", who=species)


@command
def save_preparation(scene: Scene, prepared: Preparation) -> None:
    _put(scene.game.preparations, prepared)
    scene.tell("edited", who=prepared.name)


@command
def remove_preparation(scene: Scene, id: Id) -> None:
    scene.tell("removed", who=preparation(scene.game, id).name)
    scene.game.preparations.remove(id)


@command
def mark_played(scene: Scene, id: Id, is_played: bool) -> None:
    prepared = preparation(scene.game, id)
    prepared.is_played = is_played
    scene.tell("played", who=prepared.name, is_on=is_played)


@command
def plan_scene(scene: Scene, id: Id, evening: Evening) -> None:
    """It comes last in that evening."""
    prepared = preparation(scene.game, id)
    prepared.evening = evening
    scene.game.preparations.append(prepared)
    scene.tell("planned", who=prepared.name)


@command
def move_scene_up(scene: Scene, id: Id) -> None:
    """Past the one before it in its evening. Played ones are out of sight, and do not count."""
    prepared = preparation(scene.game, id)
    group = prepared.evening, prepared.is_played
    ids = [each.id for each in scene.game.preparations if (each.evening, each.is_played) == group]
    place = max(ids.index(id) - 1, 0)
    ids.remove(id)
    ids.insert(place, id)
    scene.game.preparations.reorder(ids)
    scene.tell("planned", who=prepared.name)


@command
def save_route(scene: Scene, table: Route) -> None:
    _put(scene.game.routes, table)
    scene.tell("edited", who=table.name)


@command
def remove_route(scene: Scene, id: Id) -> None:
    scene.tell("removed", who=route(scene.game, id).name)
    scene.game.routes.remove(id)


def leads(scene: Scene) -> list[str]:
    """For each player with nobody on the field, their first Pokémon that can fight."""
    teams = (scene.team(trainer) for trainer in captures.party(scene.game))
    absent = (team for team in teams if not any(each.is_standing for each in team))
    return [lead.id for team in absent for lead in [each for each in team if each.can_enter][:1]]


@command
def send_party(scene: Scene) -> None:
    for id in leads(scene):
        roster.join(scene, id, "PJ")


@command
def change_lead(scene: Scene, id: Id) -> None:
    """While setting up, it takes the place of its trainer's first one on the field."""
    newcomer = scene.find(id)
    if scene.fight.round or newcomer.trainer is None:
        raise RefusedError("no-set-up")
    mates = [each for each in scene.standing() if each.trainer is newcomer.trainer]
    roster.join(scene, id, mates[0].fighter.side if mates else "PJ")
    if mates:
        # Its line keeps its place, and its zone.
        fighters, leaving, entering = scene.fight.fighters, mates[0].fighter, scene.find(id).fighter
        fighters.remove(entering)
        fighters.insert(fighters.index(leaving), entering)
        entering.zone = leaving.zone
        roster.strike_off(scene, leaving.id)
        scene.renumber(id)


@command
def open_fight_with_party(scene: Scene) -> None:
    """A mere set-up gives way."""
    if scene.game.fight and not scene.fight.round:
        roster.clear_the_field(scene)
    else:
        roster.open_fight(scene)
    send_party(scene)


@command
def launch(scene: Scene, id: Id, wild_ids: list[Id]) -> None:
    """Set up its fight: copies of its wild Pokémon under these ids, and of its PNJ."""
    prepared = preparation(scene.game, id)
    npc = npc_of(scene.game, prepared)
    if not has_fight(scene.game, prepared):
        raise RefusedError("no-opponent")
    open_fight_with_party(scene)
    fight = scene.fight
    fight.title, fight.notes, fight.weather = prepared.name, prepared.notes, prepared.weather
    fight.closed, fight.room = prepared.closed, prepared.room
    fight.preparation, fight.picture = prepared.id, prepared.picture
    for wild, new_id in zip(prepared.wild, wild_ids, strict=False):
        roster.join_as_guest(scene, replace(working_copy(wild), id=new_id), "MJ")
    fit = [each for each in scene.team(npc) if each.can_enter] if npc else []
    if not fit and not prepared.wild:
        raise RefusedError("no-fit-opponent")
    for each in fit[: prepared.npc_on_field]:
        roster.join(scene, each.id, "MJ")


@command
def reveal(scene: Scene, secrets: list[Secret]) -> None:
    """It is no step to undo: going back past it would show again what has been hidden."""
    scene.fight.revealed = secrets
