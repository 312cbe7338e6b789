"""Changing the campaign's own rules. `house/` says what they mean."""

from calculators.data import tables
from calculators.data.tables import AXES
from calculators.play.commands import Trait, command, marked
from calculators.play.model import Game, HouseRule, Id, ItemNotes
from calculators.play.scene import Scene
from calculators.play.team import bag

_NAMED = 3


def _steps(rule: HouseRule | None) -> list[str | None]:
    return [rule.cells.get(axis) if rule else None for axis in AXES]


def _is_invented(item: str) -> bool:
    return item not in tables.of_site().tables["objets.csv"]


def _is_held(game: Game, item: str) -> bool:
    return any(each.bag.get(item) for each in game.trainers)


def outlives_its_row(game: Game, item: str) -> bool:
    """Whether it would still be known from play once withdrawn."""
    return _is_invented(item) and (_is_held(game, item) or item in game.items)


def withdraw(game: Game, id: str) -> None:
    """An invented item that is still in a bag goes on working."""
    rule = game.rules[id]
    if rule.table == "objets" and _is_invented(rule.name) and _is_held(game, rule.name):
        item = bag.find(game, rule.name)
        game.items[rule.name] = ItemNotes(item.kind, item.amount, item.price)
    game.rules.remove(id)


@marked(Trait.ASIDE)
@command
def amend_rules(scene: Scene, rules: list[HouseRule], withdrawn: list[Id]) -> None:
    game = scene.game
    touched = [*rules, *(game.rules[id] for id in withdrawn if id in game.rules)]
    for id in filter(game.rules.__contains__, withdrawn):
        withdraw(game, id)
    for rule in rules:
        before = game.rules.get(rule.id)
        game.rules.put(rule)
        # One that was noted in play would hide the new one.
        if rule.table == "especes" and _steps(rule) != _steps(before):
            game.behaviours.pop(rule.name, None)
    names = list(dict.fromkeys(e.name or e.table for e in touched if e.table != "reglages"))
    scene.tell("ruled", names=names[:_NAMED], count=max(len(names) - _NAMED, 0))
