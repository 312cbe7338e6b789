"""The end of a fight, and the captures that may follow."""

from calculators import effect_names
from calculators.play import team, transformations
from calculators.play.combatant import Combatant
from calculators.play.scene import RefusedError, Scene
from calculators.rules import friendship


def finish(scene: Scene) -> None:
    fight = scene.fight
    if fight.over:
        raise RefusedError("Ce combat est déjà terminé.")
    scene.tell("end")
    fight.over, fight.active, fight.queue, fight.deferred = True, None, [], []
    for each in scene.combatants():
        transformations.revert(scene, each.id)
        each.fighter.temporary, each.fighter.reminders = 0, []
        each.pokemon.statuses = [status for status in each.pokemon.statuses if _lasts(status.name)]
    if not fight.round:
        scene.game.fight = None


def _lasts(status: str) -> bool:
    """A status that the table does not know lasts, as the rules say of any effect."""
    mechanics = effect_names.find(status).mechanics
    return mechanics.lasting or not mechanics.status


def runaways(scene: Scene) -> list[Combatant]:
    tame = (each for each in scene.combatants() if not each.is_wild)
    return [each for each in tame if friendship.flees(each.pokemon.friendship)]


def catchable(scene: Scene) -> list[Combatant]:
    return [each for each in scene.combatants() if each.is_wild]


def capture(scene: Scene, id: str, trainer_id: str) -> None:
    caught = next((each for each in catchable(scene) if each.id == id), None)
    if caught is None or not scene.fight.over:
        raise RefusedError("Ce Pokémon n’est pas à capturer.")
    scene.fight.guests.remove(caught.pokemon)
    was_affected = bool(caught.pokemon.wounds or caught.pokemon.statuses)
    caught.pokemon.friendship = friendship.after_capture(was_affected)
    team.add_pokemon(scene, trainer_id, caught.pokemon)
