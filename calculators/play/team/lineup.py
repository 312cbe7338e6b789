"""A trainer's team and Boîte: who is where, and in which order."""

from calculators.base.errors import RefusedError
from calculators.data import tables
from calculators.play import authors
from calculators.play.commands import Trait, command_by, marked
from calculators.play.fight import roster
from calculators.play.model import Game, Id, Pokemon, Trainer
from calculators.play.scene import Scene
from calculators.play.team import care


def room(game: Game, trainer: Trainer) -> int:
    """The places left in the team. Past its size this is negative, which stops nothing."""
    return tables.options().team_size - len(game.team(trainer.id))


def _owned(scene: Scene, id: str) -> Pokemon:
    if id not in scene.game.pokemon:
        raise RefusedError("no-pokemon")
    return scene.game.pokemon[id]


@marked(Trait.ASIDE)
@command_by(authors.its_trainer, is_timeless=True)
def put_in_box(scene: Scene, id: Id) -> None:
    stored = care.at_rest(scene, id)
    _owned(scene, id).in_box = True
    if scene.is_entered(id) and not scene.fight.round:
        roster.strike_off(scene, id)
    scene.tell("boxed", who=stored)


@marked(Trait.ASIDE)
@command_by(authors.its_trainer, is_timeless=True)
def take_from_box(scene: Scene, id: Id) -> None:
    """It comes last in the team."""
    card = _owned(scene, id)
    card.in_box = False
    scene.game.pokemon.append(card)
    scene.tell("unboxed", who=scene.find(id))


@marked(Trait.ASIDE)
@command_by(authors.its_trainer, is_timeless=True)
def put_first(scene: Scene, id: Id) -> None:
    card = _owned(scene, id)
    card.in_box, card.rank = False, scene.game.owned_by(card.owner)[0].rank - 1
    scene.tell("ranked", who=scene.find(id), count=1)


@marked(Trait.ASIDE)
@command_by(authors.its_trainer, is_timeless=True)
def move_up(scene: Scene, id: Id) -> None:
    card = _owned(scene, id)
    ids = [each.id for each in scene.game.owned_by(card.owner) if each.in_box == card.in_box]
    place = scene.game.pokemon.move_up(id, ids)
    scene.tell("ranked", who=scene.find(id), count=place + 1)
