"""One round of a fight, played by the engine for the page that teaches the game."""

from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from calculators.base.errors import RefusedError
from calculators.data import effect_names
from calculators.play import engine
from calculators.play.commands import Command
from calculators.play.events import Event
from calculators.play.fight import resolution, roster
from calculators.play.fight.attack import Choice
from calculators.play.fight.roster import Guest
from calculators.play.model import Figures, Game, Move, Pokemon
from calculators.play.scene import Scene
from calculators.rendering import regions
from calculators.rendering.regions import Canvas
from calculators.rendering.view import Placement
from calculators.screens.fight import arena
from calculators.screens.shell.painter import Painter


def _commands() -> list[Command]:
    damage = effect_names.plain_damage()
    bite = Move("Morsure", "Ténèbres", "physique", damage)
    jet = Move("Jet d’eau", "Eau", "speciale", damage)
    blaze = Move("Flambée", "Feu", "physique", damage + effect_names.at_every_foe())
    cast = [
        Guest(
            Pokemon("a", "Mascaïman", Figures(["Sol", "Ténèbres"], 12, "1d6+2", -2), moves=[bite]),
            "PJ",
        ),
        Guest(
            Pokemon("b", "Obalie", Figures(["Glace", "Eau"], 17, "1d6+1", -4), moves=[jet]),
            "PJ",
            "arriere",
        ),
        Guest(
            Pokemon("w", "Wagomine", Figures(["Roche", "Feu"], 24, "1d6+1", -3), moves=[blaze]),
            "MJ",
        ),
    ]
    return [
        Command.of(roster.open_fight, cast),
        Command.of(roster.start, {"a": 6, "b": 3, "w": 5}),
        Command.of(resolution.attack, Choice(0, "w"), {"damage": [1, 3]}),
        Command.of(resolution.attack, Choice(0, "a"), {"precision": [2], "damage": [2, 3]}),
        Command.of(resolution.attack, Choice(0, "w"), {"damage": [4, 6, 3, 5]}),
    ]


class Moment(NamedTuple):
    arena: Markup
    events: list[Event]


def _arena(game: Game) -> Markup:
    painter = Painter(Canvas(), Placement("steps"))
    painter.draw(regions.ROOT, arena.view(Scene(game), painter, has_buttons=False))
    return Markup(regions.assembled(painter.canvas.finish("").regions))


def scenes() -> list[Moment]:
    """The field after each command. An owner's own rules may cut the lesson short."""
    game, found = Game(), []
    with suppress(RefusedError):
        for command in _commands():
            events = engine.run(game, command)
            found.append(Moment(_arena(game), events))
    return found
