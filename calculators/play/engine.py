"""The one way to change a game."""

from collections.abc import Iterator
from contextlib import contextmanager

from calculators.base import limits
from calculators.play import (
    authors,
    campaign,
    captures,
    house_rules,
    immunities,
    items,
    notebook,
    renaming,
    rewards,
)
from calculators.play.commands import Command, Trait
from calculators.play.events import Event
from calculators.play.fight import (
    adjustments,
    ending,
    prompts,
    resolution,
    roster,
    shared_notes,
    staging,
    starters,
    transformations,
    turns,
)
from calculators.play.model import Game
from calculators.play.scene import Scene
from calculators.play.team import adoption, bag, cards, care, lineup, removal

# Importing a module registers its commands.
MODULES = (
    adjustments,
    adoption,
    bag,
    campaign,
    captures,
    cards,
    care,
    ending,
    house_rules,
    items,
    lineup,
    notebook,
    prompts,
    removal,
    renaming,
    resolution,
    rewards,
    roster,
    staging,
    transformations,
    turns,
)
# A full log loses this many entries at once, since the undo step has to hold all of it.
_LOG_TRIM = 200


@contextmanager
def deciding(scene: Scene) -> Iterator[immunities.Watch]:
    """Around a decision: what follows from it, up to the next one."""
    watch = immunities.Watch(scene)
    yield watch
    watch.end_statuses()
    prompts.settle(scene)


def _count_healing(game: Game) -> None:
    for id, original in game.pokemon.originals.items():
        card = game.pokemon.get(id)
        if original and card:
            card.healed = original.healed + max(0, original.wounds - card.wounds)
            if original.figures.hp <= original.wounds < card.figures.hp <= card.wounds:
                card.topped_up = original.topped_up + card.wounds - original.wounds


def run(game: Game, command: Command, author: str = authors.HOST) -> list[Event]:
    """Change a working copy of a game. After a refusal it is of no further use."""
    scene, before = Scene(game), game.fight
    was_over = before is not None and before.over and not before.prompts
    line_up = starters.before_command(scene)
    with deciding(scene) as watch:
        command.carry_out(scene, author)
        if line_up:
            line_up.follow_teams()
    watch.warn()
    if command.has(Trait.WRITES_NOTES):
        shared_notes.refresh(scene)
    if not command.is_of(adoption.adopt):
        _count_healing(game)
    fight = game.fight
    is_logged = not was_over or fight is not before or command.has(Trait.AFTERMATH)
    if fight and scene.events and is_logged and not command.has(Trait.ASIDE):
        if len(fight.log) >= limits.LOG_ENTRIES:
            del fight.log[:_LOG_TRIM]
        fight.log.append({"events": scene.events})
    return scene.events
