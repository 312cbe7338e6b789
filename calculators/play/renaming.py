"""Following a name that the campaign's rules have changed, wherever the game holds it."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.play.commands import Trait, command, marked
from calculators.play.model import Game, HouseRule, Name, Pokemon, RuleTable
from calculators.play.scene import Scene


def _cards(game: Game) -> Iterator[Pokemon]:
    yield from game.pokemon
    yield from (card for prepared in game.preparations for card in prepared.wild)
    yield from game.fight.guests if game.fight else ()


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


def follow_former_names(scene: Scene, rule: HouseRule) -> None:
    """For one that comes from another device. A name that is in use again is left alone."""
    for old in rule.former_names:
        if not any((e.table, e.name) == (rule.table, old) for e in scene.game.rules):
            follow_name(scene, rule.table, old, rule.name)
