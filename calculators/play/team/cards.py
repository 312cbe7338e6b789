"""Adding and editing the cards of trainers and Pokémon."""

from dataclasses import replace
from typing import Any, Literal, TypeVar

from calculators.base import codec, limits
from calculators.base.errors import RefusedError
from calculators.play import authors
from calculators.play.commands import Trait, command, command_by, marked
from calculators.play.fight import shared_notes
from calculators.play.model import Id, Milestone, Picture, Pokemon, Trainer
from calculators.play.scene import Scene
from calculators.play.team import care, lineup
from calculators.rules import friendship

_Card = TypeVar("_Card", Pokemon, Trainer)
Changes = dict[str, Any]
"""The fields that an edit sets, as JSON. It leaves the others as they are by then."""
_OF_ITS_CARE = {"healed", "topped_up", "treated", "spare", "revived", "left_by_care"}
_NOT_EDITED = {"id", "rank", "owner", "past_owners", "in_box", "picture", *_OF_ITS_CARE}


def changes(before: _Card, after: _Card) -> Changes:
    edited = (name for name in vars(after) if name not in _NOT_EDITED)
    return {
        name: codec.encode(getattr(after, name))
        for name in edited
        if getattr(after, name) != getattr(before, name)
    }


def _edited(card: _Card, fields: Changes) -> _Card:
    if fields.keys() & _NOT_EDITED:
        raise RefusedError("bad-command")
    with codec.refusing("bad-command"):
        return codec.decode(type(card), codec.encode(card) | fields)


@marked(Trait.ASIDE)
@command_by(authors.no_player, is_timeless=True)
def add_trainer(scene: Scene, trainer: Trainer) -> None:
    if trainer.id in scene.game.trainers:
        raise RefusedError("bad-command")
    scene.game.trainers.append(trainer)
    scene.tell("edited", who=trainer.name)


@marked(Trait.ASIDE)
@command_by(authors.that_trainer, is_timeless=True)
def edit_trainer(scene: Scene, trainer_id: Id, fields: Changes) -> None:
    trainer = _edited(scene.trainer(trainer_id), fields)
    scene.game.trainers.put(trainer)
    scene.tell("edited", who=trainer.name)


def keep_notes_secret(pokemon: Pokemon) -> None:
    """For one that no player has had. Its plain notes, all that format 2 has, are the GM's."""
    if pokemon.notes:
        notes = "\n\n".join(filter(None, [pokemon.notes, pokemon.gm_notes]))
        if len(notes) > limits.NOTE_LENGTH:
            raise RefusedError("limit-note", most=limits.NOTE_LENGTH)
        pokemon.notes, pokemon.gm_notes = "", notes


def welcome(
    scene: Scene, trainer_id: Id, pokemon: Pokemon, how: Literal["caught", "joined", "traded"]
) -> None:
    """A player whose team is full keeps it in the Boîte."""
    trainer = scene.trainer(trainer_id)
    if how != "traded" and pokemon.id in scene.game.pokemon:
        raise RefusedError("bad-command")
    pokemon.in_box = not trainer.is_npc and lineup.room(scene.game, trainer) <= 0
    pokemon.owner = trainer.id
    scene.game.pokemon.append(pokemon)
    newcomer = scene.find(pokemon.id)
    scene.tell("joins", who=newcomer, trainer=trainer.name, friendship=pokemon.friendship)
    if pokemon.in_box:
        scene.tell("boxed", who=newcomer)
    if not trainer.is_npc:
        scene.game.chronicle.append(Milestone(how, pokemon.name, [trainer.name]))


@marked(Trait.ASIDE)
@command_by(authors.that_trainer, is_timeless=True)
def add_pokemon(scene: Scene, trainer_id: Id, pokemon: Pokemon) -> None:
    welcome(scene, trainer_id, pokemon, "joined")


def rewrite(scene: Scene, card: Pokemon) -> None:
    """A fighter follows its card: the form that it is in, and its place among namesakes."""
    each = scene.find(card.id)
    before, form = replace(each.pokemon), each.fighter.form
    for name, value in vars(card).items():
        setattr(each.pokemon, name, value)
    if form:
        rank = before.forms.index(form) if form in before.forms else len(card.forms)
        renamed = card.forms[rank:][:1] if len(card.forms) == len(before.forms) else []
        each.fighter.form = next(
            iter([f for f in card.forms if f.name == form.name] or renamed), None
        )
    if each.fight and card.name != before.name:
        scene.renumber(card.id)


@marked(Trait.WRITES_NOTES)
@command_by(authors.its_trainer, is_timeless=True)
def edit_pokemon(scene: Scene, id: Id, fields: Changes) -> None:
    card = _edited(scene.find(id).pokemon, fields)
    rewrite(scene, card)
    shared_notes.write_back(scene, card, fields)
    scene.tell("edited", who=card.name)


def evolution(before: Pokemon, after: Pokemon) -> Milestone:
    return Milestone("evolved", before.name, [after.species], former=before.species)


@command_by(authors.its_trainer)
def evolve(scene: Scene, id: Id, fields: Changes) -> None:
    before = care.at_hand(scene, id)
    card = _edited(before.pokemon, fields)
    if not before.hp:
        card.knock_out()
    card.friendship = friendship.after_evolution(card.friendship)
    if not before.is_npc:
        scene.game.chronicle.append(evolution(before.pokemon, card))
    rewrite(scene, card)
    scene.tell("evolves", who=card.name, species=card.species, friendship=card.friendship)


@command_by(authors.its_trainer)
def trade(scene: Scene, id: Id, trainer_id: Id) -> None:
    traded = care.at_hand(scene, id).pokemon
    if id not in scene.game.pokemon or traded.owner == trainer_id:
        raise RefusedError("same-trainer")
    holders = map(scene.game.trainers.get, (traded.owner, *traded.past_owners))
    if all(each and each.is_npc for each in holders):
        keep_notes_secret(traded)
    traded.past_owners = sorted({*traded.past_owners, traded.owner})
    traded.friendship = friendship.after_trade(traded.friendship)
    welcome(scene, trainer_id, traded, "traded")


@marked(Trait.ASIDE)
@command_by(authors.its_trainer_or_themselves, is_timeless=True)
def set_picture(scene: Scene, id: Id, picture: Picture) -> None:
    """That of a trainer, a scene or a Pokémon."""
    game = scene.game
    subject = game.trainers.get(id) or game.preparations.get(id) or scene.find(id).pokemon
    subject.picture = picture
    scene.tell("pictured" if picture else "unpictured", who=subject.name)


@command
def claim_trainer(scene: Scene, id: Id | None) -> None:
    """Say whose device this is."""
    scene.game.own = id
