"""Taking in what another device has sent, once it has been merged."""

from dataclasses import dataclass, field, replace

from calculators.play import house_rules
from calculators.play.commands import Trait, command, marked
from calculators.play.model import Game, Id, Milestone, Name, Pokemon
from calculators.play.scene import Scene
from calculators.play.team import cards
from calculators.rules import friendship


@dataclass
class Departures:
    """What is gone, under the names of a game's fields."""

    trainers: list[Id] = field(default_factory=list)
    pokemon: list[Id] = field(default_factory=list)
    preparations: list[Id] = field(default_factory=list)
    routes: list[Id] = field(default_factory=list)
    pages: list[Id] = field(default_factory=list)
    rules: list[Id] = field(default_factory=list)
    items: list[Name] = field(default_factory=list)
    behaviours: list[Name] = field(default_factory=list)


def friendship_after(level: int, was_traded: bool, has_evolved: bool) -> int:
    """For a trade or an evolution that was made elsewhere, on a card that was out of date."""
    if friendship.flees(level):
        return level
    if was_traded:
        level = friendship.after_trade(level)
    return friendship.after_evolution(level) if has_evolved else level


def _release(scene: Scene, id: str) -> None:
    """One that is in the fight stays there to its end, with no trainer."""
    gone = scene.find(id)
    scene.game.pokemon.remove(id)
    if gone.fight:
        gone.fight.guests.append(replace(gone.pokemon, owner=""))


def _take(scene: Scene, card: Pokemon) -> None:
    game = scene.game
    for guest in [each.pokemon for each in scene.guests() if each.id == card.id]:
        scene.fight.guests.remove(guest)
        game.pokemon.put(replace(guest, owner=card.owner))
    if card.id in game.pokemon:
        cards.rewrite(scene, card)
    else:
        game.pokemon.put(card)


def _remove(scene: Scene, gone: Departures) -> None:
    game = scene.game
    for id in gone.trainers:
        game.trainers.remove(id)
    for id in gone.preparations:
        game.preparations.remove(id)
    for id in gone.routes:
        game.routes.remove(id)
    for id in gone.pages:
        game.pages.remove(id)
    for id in gone.rules:
        house_rules.withdraw(game, id)
    for name in gone.items:
        del game.items[name]
    for name in gone.behaviours:
        del game.behaviours[name]


def _note_milestones(game: Game, card: Pokemon) -> None:
    """What a player has done with it on their own device."""
    known, trainer = game.pokemon.get(card.id), game.trainers.get(card.owner)
    if trainer is None or trainer.is_npc:
        return
    if known is None:
        game.chronicle.append(Milestone("joined", card.name, [trainer.name]))
        return
    if known.species != card.species:
        reverse = card.species, [known.species]
        undone = [each for each in game.chronicle if (each.former, each.names) == reverse]
        if undone:
            game.chronicle.remove(max(undone, key=lambda each: each.subject == card.name))
        else:
            game.chronicle.append(cards.evolution(known, card))
    if known.owner != card.owner:
        _note_trade(game, known, card)


def _note_trade(game: Game, known: Pokemon, card: Pokemon) -> None:
    """One that goes back in the same evening, undone or traded again, has gone nowhere."""
    there, back = (
        Milestone("traded", each.name, [game.trainers[each.owner].name]) for each in (known, card)
    )
    if card.owner in known.past_owners and there in game.chronicle:
        game.chronicle.remove(there)
    else:
        game.chronicle.append(back)


@marked(Trait.ASIDE, Trait.WRITES_NOTES)
@command
def adopt(scene: Scene, news: Game, gone: Departures | None = None, is_whole: bool = False) -> None:
    """`news` holds the records that are new or have changed. What it leaves blank stays.

    A whole game brings its own evening. Anything less adds to the one here.
    """
    game = scene.game
    gone = gone or Departures()
    if is_whole:
        game.evening, game.chronicle = news.evening, news.chronicle
    else:
        for card in news.pokemon:
            _note_milestones(game, card)
    for id in gone.pokemon:
        _release(scene, id)
    for trainer in news.trainers:
        game.trainers.put(trainer)
    for card in news.pokemon:
        _take(scene, card)
    # Not before their Pokémon have left them.
    _remove(scene, gone)
    for prepared in news.preparations:
        game.preparations.put(prepared)
    for route in news.routes:
        game.routes.put(route)
    for page in news.pages:
        game.pages.put(page)
    for rule in news.rules:
        game.rules.put(rule)
    game.items |= news.items
    game.behaviours |= news.behaviours
    game.name = news.name or game.name
    if game.own not in game.trainers:
        game.own = news.own or game.own
    game.fight = news.fight or game.fight
    scene.tell("imported")
