"""Changing the campaign's own rules. `house/` says what they mean."""

from calculators.data.tables import AXES
from calculators.play.commands import Trait, command, marked
from calculators.play.model import HouseRule, Id
from calculators.play.scene import Scene

_NAMED = 3


def _steps(rule: HouseRule | None) -> list[str | None]:
    return [rule.cells.get(axis) if rule else None for axis in AXES]


@marked(Trait.ASIDE)
@command
def amend_rules(scene: Scene, rules: list[HouseRule], withdrawn: list[Id]) -> None:
    game = scene.game
    touched = [*rules, *(game.rules[id] for id in withdrawn if id in game.rules)]
    for id in filter(game.rules.__contains__, withdrawn):
        game.rules.remove(id)
    for rule in rules:
        before = game.rules.get(rule.id)
        game.rules.put(rule)
        # One that was noted in play would hide the new one.
        if rule.table == "especes" and _steps(rule) != _steps(before):
            game.behaviours.pop(rule.name, None)
    names = list(dict.fromkeys(e.name or e.table for e in touched if e.table != "reglages"))
    scene.tell("ruled", names=names[:_NAMED], count=max(len(names) - _NAMED, 0))
