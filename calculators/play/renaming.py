"""Following a name that the campaign's rules have changed, wherever the game holds it."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.play.commands import Trait, command, marked
from calculators.play.model import Fight, Game, Name, Pokemon, RuleTable
from calculators.play.scene import Scene


def _cards(game: Game) -> Iterator[Pokemon]:
    yield from game.pokemon
    yield from (card for prepared in game.preparations for card in prepared.wild)
    yield from game.fight.guests if game.fight else ()


def _follow_source(fight: Fight, old: str, new: str) -> None:
    """What a fight has counted for it, and the rolls that it still asks for."""

    def swapped(name: str) -> str:
        return new if name == old else name

    for reaction in filter(None, (each.reaction for each in fight.prompts)):
        reaction.source, reaction.effect = swapped(reaction.source), swapped(reaction.effect)
    for each in fight.fighters:
        each.stacks = {swapped(name): count for name, count in each.stacks.items()}
        each.started, each.last_effects = (
            list(map(swapped, names)) for names in (each.started, each.last_effects)
        )


@marked(Trait.ASIDE)
@command
def follow_name(scene: Scene, table: RuleTable, old: Name, new: Name) -> None:
    game = scene.game

    def swapped(kind: str, name: str) -> str:
        return new if (kind, name) == (table, old) else name

    for card in _cards(game):
        if card.name == card.species:
            card.name = swapped("especes", card.name)
        card.species, card.talent = (
            swapped("especes", card.species),
            swapped("talents", card.talent),
        )
        card.forms = [replace(each, talent=swapped("talents", each.talent)) for each in card.forms]
        card.statuses = [replace(e, name=swapped("effets", e.name)) for e in card.statuses]
        card.moves = [
            replace(move, effects=[swapped("effets", each) for each in move.effects])
            for move in card.moves
        ]
    for route in game.routes:
        route.species = [swapped("especes", each) for each in route.species]
    for prepared in game.preparations:
        prepared.landscape = swapped("paysages", prepared.landscape)
        prepared.weather = swapped("climats", prepared.weather)
    game.behaviours = {swapped("especes", name): steps for name, steps in game.behaviours.items()}
    if game.fight:
        game.fight.weather = swapped("climats", game.fight.weather)
        if table in ("talents", "effets", "climats"):
            _follow_source(game.fight, old, new)
