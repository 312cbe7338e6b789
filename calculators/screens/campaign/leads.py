"""Who leads for each player, and who else could."""

from typing import NamedTuple

from calculators.play import captures
from calculators.play.combatant import Combatant
from calculators.play.scene import Scene
from calculators.screens.shell.pieces import Choices


class Leads(NamedTuple):
    names: list[str]
    others: list[tuple[str, Choices]]
    """By trainer."""


def _label(each: Combatant) -> str:
    return f"{each.name} ({each.hp}/{each.figures.hp})"


def of_teams(scene: Scene) -> Leads:
    """As a scene would be launched now."""
    found = Leads([], [])
    for trainer in captures.party(scene.game):
        fit = [each for each in scene.team(trainer) if each.is_fit]
        found.names.extend(each.pokemon.name for each in fit[:1])
        if fit[1:]:
            found.others.append((trainer.name, {each.id: _label(each) for each in fit[1:]}))
    return found


def in_reserve(scene: Scene) -> list[tuple[str, Choices]]:
    """For a fight that is being set up."""
    teams = ((each.name, scene.team(each)) for each in captures.party(scene.game))
    fit = ((name, {e.id: _label(e) for e in team if e.can_enter}) for name, team in teams)
    return [(name, options) for name, options in fit if options]
