"""The end of a fight, and the one that may follow."""

from dataclasses import replace

from calculators.base.errors import RefusedError
from calculators.data import effect_names
from calculators.play.combatant import Combatant
from calculators.play.commands import command
from calculators.play.fight import roster, transformations
from calculators.play.model import Milestone
from calculators.play.scene import Scene
from calculators.rules import initiative


@command
def finish(scene: Scene) -> None:
    fight = scene.fight
    if fight.over:
        raise RefusedError("fight-over")
    scene.tell("end")
    if fight.round:
        _remember(scene)
    fight.over, fight.active, fight.queue, fight.deferred = True, None, [], []
    fight.weather = ""
    for each in scene.combatants():
        transformations.revert(scene, each.id)
        each.fighter.temporary, each.fighter.reminders, each.fighter.stacks = 0, [], {}
        each.pokemon.statuses = [status for status in each.pokemon.statuses if _lasts(status.name)]
    if not fight.round:
        scene.game.fight = None


def _remember(scene: Scene) -> None:
    """Its scene is played, and the evening's summary will tell of it."""
    game, left = scene.game, {each.side for each in scene.standing()}
    if prepared := game.preparations.get(scene.fight.preparation):
        prepared.is_played = True
        # An evening takes its number from its first fight.
        if not any(each.kind in ("won", "lost", "fought") for each in game.untold):
            game.evening = max(game.evening, prepared.evening)
    foes = [each for each in scene.combatants() if each.side == initiative.GAME_MASTER]
    names = [each.trainer.name if each.trainer else each.pokemon.name for each in foes]
    fight = Milestone("fought", scene.fight.title, list(dict.fromkeys(names)))
    if len(left) == 1:
        fight = replace(fight, kind="won" if initiative.PLAYERS in left else "lost")
    game.chronicle.append(fight)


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
