"""Catching a wild Pokémon: after a fight, or with berries."""

from dataclasses import replace
from random import Random

from calculators.base.errors import RefusedError
from calculators.data import pokedex
from calculators.data.pokedex.entry import NO_SPECIES
from calculators.play import authors
from calculators.play.arguments import Die
from calculators.play.combatant import Combatant
from calculators.play.commands import Command, Trait, command, command_by, marked
from calculators.play.model import Count, Game, Id, Name, Pokemon, Trainer
from calculators.play.scene import Scene
from calculators.play.team import bag, cards, species
from calculators.rules import capture as rules
from calculators.rules import friendship, items
from calculators.rules.forms import DAILY_KINDS


def catchable(scene: Scene) -> list[Combatant]:
    is_over = scene.game.fight is not None and scene.fight.over
    return [each for each in scene.combatants() if each.is_wild and is_over]


def is_untouched(wild: Combatant) -> bool:
    return not (wild.fighter.was_affected or wild.pokemon.wounds or wild.pokemon.statuses)


def party(game: Game) -> list[Trainer]:
    return [trainer for trainer in game.trainers if not trainer.is_npc]


def _catcher(scene: Scene, id: str) -> Trainer:
    if (trainer := scene.trainer(id)).is_npc:
        raise RefusedError("npc-captures")
    return trainer


def in_base_form(wild: Pokemon) -> Pokemon:
    """A Méga, a Primo or a Gigamax does not last. Its damage carries over, and so does a K.O."""
    entry = pokedex.index().named(wild.species) if wild.species else None
    if entry is None or (base := pokedex.index().base_of(entry)) is entry:
        return wild
    is_down = wild.wounds >= wild.figures.hp
    keeps_talent = wild.talent in ("", *base.talents, base.hidden_talent) or not base.talents
    caught = replace(
        wild,
        name=base.name if wild.name == wild.species else wild.name,
        species=base.name,
        figures=species.figures(base),
        level=base.level,
        talent=wild.talent if keeps_talent else base.talents[0],
        forms=species.forms(base),
    )
    if is_down:
        caught.knock_out()
    return caught


def made_whole(pokemon: Pokemon, chance: Random) -> Pokemon:
    """With any missing trait rolled, in case the steps that follow are left."""
    entry = (pokedex.index().find(pokemon.species) if pokemon.species else None) or NO_SPECIES
    base = pokedex.index().base_of(entry) if entry.name else entry
    rolled = base.roll_traits(chance)
    # The talent of a Méga is the form's, and goes with it.
    has_own_talent = pokemon.talent and (base is entry or entry.kind not in DAILY_KINDS)
    return replace(
        pokemon,
        nature=pokemon.nature or rolled["nature"],
        talent=pokemon.talent if has_own_talent else rolled["talent"],
        sex=pokemon.sex or rolled["sexe"],
    )


@marked(Trait.AFTERMATH)
@command_by(authors.its_trainer)
def complete_traits(scene: Scene, id: Id, fields: cards.Changes) -> None:
    """Those that `made_whole` has rolled. The capture is all there is to tell."""
    cards.edit_pokemon(Scene(scene.game), id, fields)


def with_traits(capturing: Command, wild: Pokemon, chance: Random) -> list[Command]:
    """The commands that catch one that a fight has left, and roll what it lacks."""
    rolled = cards.changes(wild, made_whole(wild, chance))
    return [capturing, Command.of(complete_traits, wild.id, rolled)] if rolled else [capturing]


def _keep(scene: Scene, trainer: Trainer, pokemon: Pokemon, has_fought: bool) -> None:
    pokemon = in_base_form(pokemon)
    name = pokemon.name
    if scene.is_entered(pokemon.id):
        name = replace(scene.find(pokemon.id), pokemon=pokemon).name
        scene.fight.guests = [each for each in scene.fight.guests if each.id != pokemon.id]
    pokemon.friendship = friendship.after_capture(has_fought)
    scene.tell("caught", who=name)
    cards.keep_notes_secret(pokemon)
    cards.welcome(scene, trainer.id, pokemon, "caught")


def _spend(scene: Scene, trainer: Trainer, ball: str, berries: int, rare: int) -> None:
    bag.take_any(scene, trainer, items.BERRY, berries)
    bag.take_any(scene, trainer, items.RARE_BERRY, rare)
    bag.take(scene, trainer, ball)


def left_by_the_fight(scene: Scene, id: str) -> Combatant:
    for each in catchable(scene):
        if each.id == id:
            return each
    raise RefusedError("not-catchable")


@marked(Trait.AFTERMATH)
@command_by(authors.that_trainer)
def capture(scene: Scene, id: Id, trainer_id: Id, ball: Name = "") -> None:
    """With a ball if it is K.O., or else a Master Ball, which may spare its friendship."""
    caught, trainer = left_by_the_fight(scene, id), _catcher(scene, trainer_id)
    _keep(scene, trainer, caught.pokemon, not is_untouched(caught))
    kind = items.BALL if caught.health.knocked_out else items.MASTER_BALL
    _spend(scene, trainer, ball or bag.at_hand(scene.game, trainer, kind)[0], 0, 0)


def resistance(wild: Pokemon, berries: int, rare: int) -> int:
    return rules.resistance(wild.level, rules.berry_points(berries, rare))


def is_caught(wild: Pokemon, berries: int, rare: int, die: int) -> bool:
    return rules.is_caught(resistance(wild, berries, rare), die)


@marked(Trait.AFTERMATH)
@command
def lure(
    scene: Scene,
    trainer_id: Id,
    wild: Pokemon,
    berries: Count,
    rare: Count,
    die: Die,
    ball: Name = "",
) -> None:
    """The berries and the ball are spent, whatever the die. It may be one left by the fight."""
    trainer, has_fought = _catcher(scene, trainer_id), scene.is_entered(wild.id)
    name = wild.name
    if has_fought:
        fighter = left_by_the_fight(scene, wild.id)
        wild, name = fighter.pokemon, fighter.name
    to_beat = resistance(wild, berries, rare)
    scene.tell("lure", who=trainer.name, other=name, resistance=to_beat, dice=[die])
    if is_caught(wild, berries, rare, die):
        _keep(scene, trainer, wild, has_fought)
    else:
        scene.tell("escapes", who=name)
    _spend(scene, trainer, ball or bag.at_hand(scene.game, trainer, items.BALL)[0], berries, rare)


@command_by(authors.that_trainer, is_timeless=True)
def keep_catch(
    scene: Scene, trainer_id: Id, caught: Pokemon, ball: Name, berries: Count, rare: Count
) -> None:
    """For a capture that was rolled elsewhere, as in the calculator."""
    trainer = _catcher(scene, trainer_id)
    cards.welcome(scene, trainer_id, caught, "caught")
    _spend(scene, trainer, ball, berries, rare)
