"""Adding and rewriting the cards of trainers and Pokémon, by hand or from an import."""

from dataclasses import replace

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play.combatant import Combatant
from calculators.play.commands import command
from calculators.play.model import Game, Id, Pokemon, Trainer
from calculators.play.scene import Scene
from calculators.play.team import care
from calculators.rules import friendship


def _refuse_crowd(scene: Scene) -> None:
    trainers = scene.game.trainers
    if len(trainers) > limits.TRAINERS:
        raise RefusedError("limit-trainers", most=limits.TRAINERS)
    if sum(len(trainer.team) for trainer in trainers) > limits.POKEMON:
        raise RefusedError("limit-pokemon", most=limits.POKEMON)


def _put_trainer(scene: Scene, trainer: Trainer) -> Trainer:
    known = next((each for each in scene.game.trainers if each.id == trainer.id), None)
    if known is None:
        scene.game.trainers.append(known := replace(trainer, team=[]))
    vars(known).update(vars(trainer) | {"team": known.team})
    return known


@command
def save_trainer(scene: Scene, trainer: Trainer) -> None:
    """A new one, or new details for the one with that id. Its team is left as it is."""
    _put_trainer(scene, trainer)
    _refuse_crowd(scene)
    scene.tell("edited", who=trainer.name)


@command
def add_pokemon(scene: Scene, trainer_id: Id, pokemon: Pokemon) -> None:
    trainer = scene.trainer(trainer_id)
    trainer.team.append(pokemon)
    _refuse_crowd(scene)
    scene.tell("joins", who=pokemon.name, trainer=trainer.name, friendship=pokemon.friendship)


def _rewrite(scene: Scene, card: Pokemon) -> None:
    """A fighter follows its card: the form that it is in, and its place among namesakes."""
    each = scene.find(card.id)
    before, form = replace(each.pokemon), each.fighter.form
    vars(each.pokemon).update(vars(card))
    if form:
        rank = before.forms.index(form) if form in before.forms else len(card.forms)
        renamed = card.forms[rank:][:1] if len(card.forms) == len(before.forms) else []
        each.fighter.form = next(
            iter([f for f in card.forms if f.name == form.name] or renamed), None
        )
    if each.fight and card.name != before.name:
        scene.renumber(card.id)


@command
def edit_pokemon(scene: Scene, card: Pokemon) -> None:
    _rewrite(scene, card)
    scene.tell("edited", who=card.name)


@command
def evolve(scene: Scene, card: Pokemon) -> None:
    if not care.at_hand(scene, card.id).hp:
        card.wounds = max(card.wounds, card.figures.hp)
    card.friendship = friendship.after_evolution(card.friendship)
    _rewrite(scene, card)
    scene.tell("evolves", who=card.name, species=card.species, friendship=card.friendship)


@command
def trade(scene: Scene, id: Id, trainer_id: Id) -> None:
    traded = care.at_hand(scene, id)
    if traded.trainer is None or traded.trainer.id == trainer_id:
        raise RefusedError("same-trainer")
    traded.trainer.team.remove(traded.pokemon)
    traded.pokemon.friendship = friendship.after_trade(traded.pokemon.friendship)
    add_pokemon(scene, trainer_id, traded.pokemon)


@command
def claim_trainer(scene: Scene, id: Id | None) -> None:
    """Say whose device this is."""
    scene.game.own = id


def _release(scene: Scene, gone: Combatant) -> None:
    """One that is in the fight stays there to its end, with no trainer."""
    if gone.trainer:
        gone.trainer.team.remove(gone.pokemon)
        if gone.fight:
            gone.fight.guests.append(gone.pokemon)


@command
def adopt(
    scene: Scene, trainers: list[Trainer], gone: list[Id] | None = None, rest: Game | None = None
) -> None:
    """Take in imported trainers and Pokémon. The same id is the same one.

    All but the trainers of `rest` replaces the game's own, and so does its fight if it has one.
    """
    game, known = scene.game, scene.everyone()
    for id in gone or []:
        _release(scene, scene.find(id))
    for trainer in trainers:
        owner = _put_trainer(scene, trainer)
        for card in trainer.team:
            if here := known.get(card.id):
                _rewrite(scene, card)
                if here.trainer is owner:
                    continue
                (here.trainer.team if here.trainer else scene.fight.guests).remove(here.pokemon)
            owner.team.append(card)
    if rest:
        vars(game).update(
            vars(rest) | {"trainers": game.trainers, "fight": rest.fight or game.fight}
        )
    _refuse_crowd(scene)
    scene.tell("imported")
