"""Who is in the fight, and where: setting up, arriving, moving and switching."""

from collections import Counter
from dataclasses import dataclass

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play import authors, moments
from calculators.play.arguments import Die
from calculators.play.combatant import Combatant
from calculators.play.commands import Trait, command, command_by, marked
from calculators.play.fight import deeds, npc_copies, prompts, reactions, turns
from calculators.play.model import (
    Arrival,
    Count,
    Fight,
    Fighter,
    Id,
    Name,
    Pokemon,
    Prompt,
    Side,
    Zone,
)
from calculators.play.moments import Occasion
from calculators.play.scene import Scene
from calculators.rules import initiative
from calculators.rules.triggers import Moment


@dataclass
class Guest:
    pokemon: Pokemon
    side: Side
    zone: Zone = "front"


def clear_the_field(scene: Scene) -> None:
    last = scene.game.fight
    scene.game.fight = Fight(number=last.number + 1 if last else 0)
    scene.tell("new-fight")


@command
def open_fight(scene: Scene, guests: list[Guest] | None = None) -> None:
    if scene.game.fight and not scene.fight.over:
        raise RefusedError("fight-under-way")
    if scene.game.fight and scene.fight.prompts:
        raise RefusedError("roll-pending")
    clear_the_field(scene)
    for guest in guests or []:
        scene.fight.guests.append(guest.pokemon)
        fighter = _enter(scene, guest.pokemon.id, guest.side).fighter
        fighter.place, fighter.zone = "field", guest.zone


def _enter(scene: Scene, id: str, side: Side) -> Combatant:
    if scene.fight.over:
        raise RefusedError("fight-over")
    if not scene.is_entered(id):
        if (newcomer := scene.find(id)).trainer and newcomer.has_fled:
            raise RefusedError("has-fled", who=newcomer.name)
        if len(scene.fight.fighters) >= limits.COMBATANTS:
            raise RefusedError("limit-combatants", most=limits.COMBATANTS)
        side = "MJ" if newcomer.is_npc else side
        scene.fight.fighters.append(Fighter(id, side, "reserve"))
        scene.renumber(id)
    return scene.find(id)


def crowded_zones(scene: Scene) -> list[tuple[str, str]]:
    """Each side and zone that holds more Pokémon than the terrain has room for."""
    counts = Counter((each.side, each.fighter.zone) for each in scene.standing())
    return [place for place, count in counts.items() if count > scene.fight.room > 0]


def _send_out(scene: Scene, newcomer: Combatant, arrival: Arrival) -> None:
    fighter = newcomer.fighter
    if newcomer.health.knocked_out or newcomer.is_out_of_the_fight:
        raise RefusedError("was-knocked-out", who=newcomer.name)
    if fighter.place == "field":
        raise RefusedError("on-the-field", who=newcomer.name)
    fighter.place, fighter.die, fighter.bonus = "field", None, 0
    fighter.charged, fighter.last_effects, fighter.started = None, [], []
    if scene.fight.round:
        scene.fight.prompts.append(Prompt("initiative", newcomer.id, arrival))
    scene.tell("enters", who=newcomer)
    if arrival == "late" and (fighter.side, fighter.zone) in crowded_zones(scene):
        scene.tell("crowded", side=fighter.side, zone=fighter.zone)


@command
def join(scene: Scene, id: Id, side: Side) -> None:
    _send_out(scene, _enter(scene, npc_copies.fighting_id(scene, id), side), "late")


@command
def join_as_guest(scene: Scene, pokemon: Pokemon, side: Side) -> None:
    scene.fight.guests.append(pokemon)
    join(scene, pokemon.id, side)


@command
def readmit(scene: Scene, id: Id) -> None:
    """The GM overrules the K.O. that keeps it out of this fight."""
    each = scene.find(id)
    if not each.health.knocked_out and each.fighter.place == "fallen":
        each.fighter.place = "reserve"
    join(scene, id, each.fighter.side)


@command
def bench(scene: Scene, id: Id) -> None:
    """The GM's way to take it off the field, at no cost."""
    combatant = scene.find(id)
    if combatant.fighter.place != "field":
        raise RefusedError("off-the-field", who=combatant.name)
    scene.tell("leaves", who=combatant)
    turns.withdraw(scene, id)
    combatant.fighter.place = "reserve"


def strike_off(scene: Scene, id: str) -> None:
    """As if it had never been in this fight. A PNJ's stays in their reserve."""
    fight = scene.fight
    turns.withdraw(scene, id)
    fight.fighters = [fighter for fighter in fight.fighters if fighter.id != id]
    fight.guests = [guest for guest in fight.guests if guest.id != id or guest.owner]
    fight.prompts = [prompt for prompt in fight.prompts if id not in prompt.concerned]
    fight.acted = [other for other in fight.acted if other != id]


@marked(Trait.AFTERMATH)
@command
def flee(scene: Scene, id: Id) -> None:
    """A wild Pokémon leaves for good: it will replace nobody, and cannot be caught."""
    runaway = scene.find(id)
    if not scene.is_entered(id) or not runaway.is_wild:
        raise RefusedError("not-wild")
    if not runaway.hp:
        raise RefusedError("revive-first", who=runaway.name)
    if snares := moments.gather(Moment.MOVING, Occasion(runaway)):
        raise RefusedError("trapped", who=runaway.name, effect=snares[0].name)
    scene.tell("flees", who=runaway)
    strike_off(scene, id)


@command
def call_selfish(scene: Scene, id: Id) -> None:
    if not scene.is_entered(id):
        raise RefusedError("not-in-the-fight")
    scene.tell("selfish", who=scene.find(id))
    scene.fight.prompts.append(Prompt("friendship", id))


@command_by(authors.its_trainer)
def give_initiative(scene: Scene, id: Id, die: Die) -> None:
    """While setting up, and once. It counts when the GM starts, unless they give another."""
    each = scene.find(id)
    if scene.fight.round or not each.is_standing or each.fighter.die:
        raise RefusedError("no-set-up")
    each.fighter.die = die
    scene.tell("ready", who=each, dice=[die])


@command
def start(scene: Scene, dice: dict[Id, Die], ambusher: Side | None = None) -> None:
    fight, standing = scene.fight, scene.standing()
    if fight.round or not standing:
        raise RefusedError("nobody-to-fight")
    if any(each.id not in dice for each in standing):
        raise RefusedError("missing-dice")
    fight.round = 1
    if ambusher:
        scene.tell("surprise", side=ambusher)
    for each in scene.combatants():
        if each.health.knocked_out:
            each.fighter.place = "fallen"
    for each in standing:
        each.fighter.die = dice[each.id]
        each.fighter.bonus += initiative.surprise_bonus(each.side, ambusher)
        if ambusher not in (None, each.side):
            each.fighter.zone = "front"
        scene.tell("initiative", who=each, score=each.initiative, when="", dice=[dice[each.id]])
    for each in standing:
        reactions.fire(scene, Moment.ENTRY, Occasion(each))


@command
def set_terrain(
    scene: Scene, closed: bool, room: Count, weather: Name = "", round: Count = 0
) -> None:
    """`round` corrects the count of a fight under way, unless it is 0."""
    fight = scene.fight
    if weather == fight.weather or (closed, room) != (fight.closed, fight.room):
        scene.tell("terrain")
    if weather != fight.weather:
        deeds.set_weather(scene, weather)
    fight.closed, fight.room = closed, room
    fight.round = fight.round and (round or fight.round)
    for fighter in fight.fighters if closed else []:
        fighter.zone = "front"


def _check_move(scene: Scene, mover: Combatant) -> None:
    fight = scene.fight
    across = [each for each in scene.standing(mover.side) if each.position != mover.fighter.zone]
    if fight.closed:
        raise RefusedError("closed-terrain")
    if mover.fighter.giant:
        raise RefusedError("in-both-zones", who=mover.name)
    if snares := moments.gather(Moment.MOVING, Occasion(mover)):
        raise RefusedError("rooted", who=mover.name, effect=snares[0].name)
    if fight.room and len(across) >= fight.room:
        raise RefusedError("narrow-terrain")


@command_by(authors.whose_place)
def change_zone(scene: Scene, id: Id | None = None) -> None:
    """The active Pokémon's action or, while setting up, a free placing of that one."""
    mover = turns.actor(scene) if scene.fight.round else scene.find(id)
    _check_move(scene, mover)
    mover.fighter.zone = "arriere" if mover.fighter.zone == "front" else "front"
    scene.tell("moves", who=mover, zone=mover.fighter.zone)
    if scene.fight.round:
        reactions.end_turn(scene, mover)


def _substitute(scene: Scene, leaving: Combatant, id: str, arrival: Arrival, selfish: bool) -> None:
    if id not in (each.id for each in prompts.substitutes(scene, leaving)):
        raise RefusedError("no-substitute")
    newcomer = _enter(scene, id, leaving.fighter.side)
    newcomer.fighter.zone = leaving.fighter.zone
    _send_out(scene, newcomer, arrival)
    if selfish:
        call_selfish(scene, id)


@command_by(authors.whose_turn)
def switch(scene: Scene, id: Id, selfish: bool = False) -> None:
    """Costs the action. Back in its ball, the leaver suffers nothing at the end of its turn."""
    leaving = turns.actor(scene)
    scene.tell("leaves", who=leaving)
    _substitute(scene, leaving, id, "switch", selfish)
    leaving.fighter.place = "reserve"
    reactions.end_turn(scene, leaving)


@command_by(authors.whose_prompt)
def replace_fallen(scene: Scene, id: Id, selfish: bool = False) -> None:
    """Free."""
    prompt = prompts.current(scene)
    if prompt.kind != "replace":
        raise RefusedError("nobody-to-replace")
    scene.fight.prompts.pop(0)
    _substitute(scene, scene.find(prompt.fighter), id, prompt.arrival, selfish)
