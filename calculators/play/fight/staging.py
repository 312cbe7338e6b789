"""Staging a fight: the players' leads, a scene's opponents, and what the table is shown."""

from dataclasses import replace

from calculators.base.errors import RefusedError
from calculators.base.records import working_copy
from calculators.play import authors, campaign, captures
from calculators.play.combatant import Combatant
from calculators.play.commands import command, command_by
from calculators.play.fight import roster
from calculators.play.model import Id, Secret
from calculators.play.scene import Scene


def able(team: list[Combatant]) -> list[Combatant]:
    return [each for each in team if each.can_enter]


def leads(scene: Scene) -> list[str]:
    """For each player with nobody on the field, their first Pokémon that can fight."""
    teams = (scene.team(trainer) for trainer in captures.party(scene.game))
    absent = (team for team in teams if not any(each.is_standing for each in team))
    return [each.id for team in absent for each in able(team)[:1]]


@command
def send_party(scene: Scene) -> None:
    for id in leads(scene):
        roster.join(scene, id, "PJ")


@command_by(authors.its_trainer)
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
    prepared = campaign.preparation(scene.game, id)
    if not campaign.has_fight(scene.game, prepared):
        raise RefusedError("no-opponent")
    open_fight_with_party(scene)
    fight = scene.fight
    fight.title, fight.notes, fight.weather = prepared.name, prepared.notes, prepared.weather
    fight.closed, fight.room = prepared.closed, prepared.room
    fight.preparation, fight.picture = prepared.id, prepared.picture
    for wild, new_id in zip(prepared.wild, wild_ids, strict=False):
        fight.copied_from[new_id] = wild.id
        roster.join_as_guest(scene, replace(working_copy(wild), id=new_id), "MJ")
    npc = campaign.npc_of(scene.game, prepared)
    fit = able(scene.team(npc)) if npc else []
    if not fit and not prepared.wild:
        raise RefusedError("no-fit-opponent")
    for each in fit[: prepared.npc_on_field]:
        roster.join(scene, each.id, "MJ")


@command
def reveal(scene: Scene, secrets: list[Secret]) -> None:
    """It is no step to undo: going back past it would show again what has been hidden."""
    fight = scene.fight
    fight.revealed = secrets
    fight.shown_notes = fight.notes if "notes" in secrets else None
