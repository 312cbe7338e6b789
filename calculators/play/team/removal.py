"""Taking a Pokémon or a trainer out of the game. Undo brings them back."""

from calculators.play import authors
from calculators.play.commands import Trait, command, command_by, marked
from calculators.play.fight import roster
from calculators.play.model import Id
from calculators.play.scene import Scene
from calculators.play.team import care


@command_by(authors.its_trainer)
def remove_pokemon(scene: Scene, id: Id) -> None:
    gone = care.at_rest(scene, id)
    if scene.game.fight:
        roster.strike_off(scene, id)
    if id in scene.game.pokemon:
        scene.game.pokemon.remove(id)
    scene.tell("removed", who=gone)


@command
def remove_from_fight(scene: Scene, id: Id) -> None:
    scene.tell("leaves", who=care.at_rest(scene, id))
    roster.strike_off(scene, id)


@marked(Trait.ASIDE)
@command
def remove_trainer(scene: Scene, id: Id) -> None:
    trainer = scene.trainer(id)
    for pokemon in scene.game.owned_by(id):
        remove_pokemon(Scene(scene.game), pokemon.id)
    scene.game.trainers.remove(id)
    scene.tell("removed", who=trainer.name)
    if cast := scene.game.preparations.where(lambda each: each.npc == id):
        scene.tell("uncast", names=[each.name for each in cast])
