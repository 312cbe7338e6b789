"""One round of a fight, played by the engine for the page that teaches the game."""

from contextlib import suppress
from typing import Any, NamedTuple

from markupsafe import Markup

from calculators.base import french
from calculators.base.errors import RefusedError
from calculators.base.records import working_copy
from calculators.data import effect_names
from calculators.play import engine
from calculators.play.commands import Command
from calculators.play.events import Event
from calculators.play.fight import resolution, roster
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.roster import Guest
from calculators.play.model import Figures, Game, Move, Pokemon
from calculators.play.scene import Scene
from calculators.rendering import forecasts, regions, templating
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
    figures: list[str]
    """Those of the sheets that explain this step's totals."""


def _arena(game: Game, actor: str | None) -> Markup:
    """With the light on the one whose action is told, and not yet on the next."""
    shown = working_copy(game)
    if shown.fight:
        shown.fight.active = actor
        shown.fight.acted = [id for id in shown.fight.acted if id != actor]
    painter = Painter(Canvas(), Placement("steps"))
    painter.draw(regions.ROOT, arena.view(Scene(shown), painter, has_buttons=False))
    return Markup(regions.assembled(painter.canvas.finish("").regions))


def _figures(scene: Scene, command: Command) -> list[str]:
    if command.is_of(roster.start):
        return [
            french.typeset(f"{each.name} : Vitesse {french.signed(each.speed)}")
            for each in scene.standing()
        ]
    if not command.is_of(resolution.attack):
        return []
    plan = Attack(scene, Choice(0, command.arguments["choice"]["target"]))
    odds: Any = templating.environment().get_template("forecast.html").module
    sums = [odds.sum(forecasts.working(plan, each)) for each in plan.targets]
    return [
        f"Précision {plan.precision.threshold}",
        *(Markup(french.typeset("Dégâts : %s")) % Markup(" ".join(each.split())) for each in sums),
    ]


def scenes() -> list[Moment]:
    """The field after each command. An owner's own rules may cut the lesson short."""
    game, found = Game(), []
    with suppress(RefusedError):
        for command in _commands():
            actor = game.fight.active if game.fight else None
            figures = _figures(Scene(game), command)
            events = engine.run(game, command)
            found.append(Moment(_arena(game, actor), events, figures))
    return found
