"""The one way to change a game."""

from calculators.base import limits
from calculators.play import campaign, captures, immunities, items
from calculators.play.commands import Command
from calculators.play.events import Event
from calculators.play.fight import (
    adjustments,
    ending,
    prompts,
    resolution,
    roster,
    transformations,
    turns,
)
from calculators.play.model import Game
from calculators.play.scene import Scene
from calculators.play.team import bag, cards, care, removal

# Importing a module registers its commands.
MODULES = (
    adjustments,
    bag,
    campaign,
    captures,
    cards,
    care,
    ending,
    items,
    prompts,
    removal,
    resolution,
    roster,
    transformations,
    turns,
)
# A full log loses this many entries at once, since the undo step has to hold all of it.
_LOG_TRIM = 200


def run(game: Game, command: Command) -> list[Event]:
    """Change `game` in place, up to the next decision. After a refusal it is of no further use."""
    scene, before = Scene(game), game.fight
    was_over = before is not None and before.over and not before.prompts
    watch = immunities.Watch(scene)
    command.carry_out(scene)
    watch.end_statuses()
    prompts.settle(scene)
    watch.warn()
    fight = game.fight
    is_capture = command.is_of(captures.capture, captures.lure)
    is_aside = command.is_of(
        cards.adopt, campaign.reveal, campaign.save_preparation, campaign.save_route
    )
    if (
        fight
        and scene.events
        and not is_aside
        and (not was_over or fight is not before or is_capture)
    ):
        if len(fight.log) >= limits.LOG_ENTRIES:
            del fight.log[:_LOG_TRIM]
        fight.log.append({"events": scene.events})
    return scene.events
