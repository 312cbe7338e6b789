"""The notebook's pages, and the summary that ends an evening."""

import re
from dataclasses import replace

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play.commands import Trait, command, marked
from calculators.play.model import Count, Game, Id, Page
from calculators.play.scene import Scene

_NUMBERED = re.compile(r"soir[ée]e\s+([0-9]{1,3})\b", re.IGNORECASE).match


def page(game: Game, id: str) -> Page:
    if id not in game.pages:
        raise RefusedError("no-page")
    return game.pages[id]


def _length(game: Game) -> int:
    return sum(len(each.text) for each in game.pages.unreached())


@marked(Trait.ASIDE)
@command
def save_page(scene: Scene, written: Page) -> None:
    before = _length(scene.game)
    scene.game.pages.save(written)
    if _length(scene.game) > max(limits.NOTEBOOK_LENGTH, before):
        raise RefusedError("limit-notebook", most=limits.NOTEBOOK_LENGTH)
    scene.tell("written", who=written.name)


@marked(Trait.ASIDE)
@command
def remove_page(scene: Scene, id: Id) -> None:
    scene.tell("torn", who=page(scene.game, id).name)
    scene.game.pages.remove(id)


@marked(Trait.ASIDE)
@command
def close_evening(scene: Scene, summary: Page, told: Count) -> None:
    """`told` milestones were in the summary. Any that came since are for the next one."""
    game, untold = scene.game, scene.game.untold
    save_page(scene, summary)
    past = [each for each in game.chronicle if each.is_told]
    past += [replace(each, is_told=True) for each in untold[:told]]
    game.chronicle = past[-limits.TOLD_MILESTONES :] + untold[told:]
    # Correcting the number in the title corrects the count.
    titled = _NUMBERED(summary.name)
    game.evening = min((int(titled[1]) if titled else game.evening) + 1, limits.EVENINGS)
