"""The end of a fight, and the one that may follow."""

from collections import Counter
from dataclasses import replace
from itertools import takewhile

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.data import effect_names
from calculators.play import captures
from calculators.play.combatant import Combatant
from calculators.play.commands import command
from calculators.play.events import WHO_ID, Event, opens_fight
from calculators.play.fight import deeds, roster, transformations
from calculators.play.model import Fight, Fighter, Id, Milestone
from calculators.play.scene import Scene
from calculators.rules import initiative


@command
def finish(scene: Scene) -> None:
    fight = scene.fight
    if fight.over:
        raise RefusedError("fight-over")
    scene.tell("end" if fight.round else "called-off")
    winner = _winner(scene)
    fight.over, fight.active, fight.queue, fight.deferred = True, None, [], []
    fight.weather = ""
    for each in scene.combatants():
        transformations.revert(scene, each.id)
        each.fighter.temporary, each.fighter.reminders, each.fighter.stacks = 0, [], {}
        each.pokemon.statuses = [status for status in each.pokemon.statuses if _lasts(status.name)]
    if fight.round:
        # The last of a side may also fall on taking back its first form.
        _remember(scene, winner or _winner(scene))
    elif _follows_another(fight):
        # What the last one had left can still be caught.
        fight.round = 1
        _keep_set_up_unseen(scene)
    else:
        scene.game.fight = None


def _logged(fight: Fight) -> list[Event]:
    return [event for entry in fight.log for event in entry["events"]]


def _follows_another(fight: Fight) -> bool:
    return any(each["kind"] == "again" for each in _logged(fight))


def _keep_set_up_unseen(scene: Scene) -> None:
    """Of the GM's Pokémon, the players have only seen the one that attacked again."""
    opening = takewhile(lambda each: each["kind"] != "again", _logged(scene.fight))
    entered = [each.get(WHO_ID) for each in opening if each["kind"] == "enters"]
    for each in scene.standing():
        if each.id not in entered and (each.is_npc or not each.trainer):
            each.fighter.place = "reserve"


def shown_round(fight: Fight) -> int:
    """0 for one that was called off."""
    is_off = fight.over and any(each["kind"] == "called-off" for each in _logged(fight))
    return 0 if is_off else fight.round


def _winner(scene: Scene) -> str:
    left = {each.side for each in scene.standing()}
    return left.pop() if len(left) == 1 else ""


def _remember(scene: Scene, winner: str) -> None:
    """Its scene is played, and the evening's summary will tell of it."""
    game = scene.game
    if prepared := game.preparations.get(scene.fight.preparation):
        prepared.is_played = True
        if not _follows_another(scene.fight):
            prepared.given = prepared.received
        # An evening takes its number from its first fight.
        if not any(each.is_a_fight for each in game.untold):
            game.evening = max(game.evening, prepared.evening)
    fight = Milestone("fought", scene.fight.title, _opponents(scene), scene=scene.fight.preparation)
    if winner:
        fight = replace(fight, kind="won" if winner == initiative.PLAYERS else "lost")
    game.chronicle.append(fight)


def _opponents(scene: Scene) -> list[str]:
    """Each trainer once, then the wild Pokémon by name, with those that have fled."""
    # One that has never rolled its initiative has stayed out of sight.
    foes = [e for e in scene.combatants() if e.side == initiative.GAME_MASTER and e.fighter.die]
    trainers = dict.fromkeys(each.trainer.name for each in foes if each.trainer)
    wild = Counter(each.pokemon.name for each in foes if not each.trainer)
    counted = (f"{count} {name}" if count > 1 else name for name, count in wild.items())
    events = _logged(scene.fight)
    seen = {each.get(WHO_ID) for each in events if each["kind"] == "initiative"}
    flights = (each for each in events if each["kind"] == "flees" and each.get(WHO_ID) in seen)
    fled = (f"{each['who']} (en fuite)" for each in flights)
    return [name[: limits.NAME_LENGTH] for name in (*trainers, *counted, *fled)]


def _lasts(status: str) -> bool:
    """A status that the table does not know lasts, as the rules say of any effect."""
    mechanics = effect_names.find(status).mechanics
    return mechanics.is_lasting or not mechanics.is_status


def runaways(scene: Scene) -> list[Combatant]:
    return [each for each in scene.combatants() if each.has_fled]


def still_fit(scene: Scene) -> list[Combatant]:
    """The players' Pokémon that ended the fight on the field, and stay with their trainers."""
    owned = (each for each in scene.standing(initiative.PLAYERS) if each.trainer)
    return [each for each in owned if not each.has_fled and not each.pokemon.in_box]


@command
def fight_on(scene: Scene) -> None:
    """Set up a new fight with those still fit."""
    lineup = still_fit(scene)
    roster.open_fight(scene)
    for each in lineup:
        roster.join(scene, each.id, each.fighter.side)
        scene.find(each.id).fighter.zone = each.fighter.zone


@command
def fight_again(scene: Scene, id: Id) -> None:
    """The same, in the same scene, against a wild Pokémon that is left. The others wait."""
    captures.left_by_the_fight(scene, id)
    last, left = scene.fight, captures.catchable(scene)
    fight_on(scene)
    fight = scene.fight
    fight.closed, fight.room = last.closed, last.room
    fight.title, fight.notes, fight.picture = last.title, last.notes, last.picture
    fight.preparation, fight.copied_from = last.preparation, last.copied_from
    prepared = scene.game.preparations.get(last.preparation)
    # The log is all that remembers it, so a sky that was cleared is told too.
    if any(skies := [prepared.weather if prepared else "", *_set_up_under(last)]):
        deeds.set_weather(scene, skies[-1])
    for each in left:
        fight.guests.append(each.pokemon)
        waiting = Fighter(each.id, "MJ", "reserve", number=each.fighter.number)
        fight.fighters.append(replace(waiting, was_affected=each.fighter.was_affected))
    roster.join(scene, id, "MJ")
    scene.tell("again")


def _set_up_under(fight: Fight) -> list[str]:
    """Each weather that was chosen before its initiative."""
    set_up = takewhile(lambda each: not opens_fight(each), _logged(fight))
    return [each["weather"] for each in set_up if each["kind"] == "weather"]
