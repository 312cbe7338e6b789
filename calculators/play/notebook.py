"""The notebook's pages, and the summary that ends an evening."""

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play.commands import command
from calculators.play.model import Count, Game, Id, Page
from calculators.play.scene import Scene


def page(game: Game, id: str) -> Page:
    if id not in game.pages:
        raise RefusedError("no-page")
    return game.pages[id]


def _length(game: Game) -> int:
    return sum(len(each.text) for each in game.pages.unreached())


@command
def save_page(scene: Scene, written: Page) -> None:
    pages, before = scene.game.pages, _length(scene.game)
    if written.id in pages:
        pages.put(written)
    else:
        pages.append(written)
    if _length(scene.game) > max(limits.NOTEBOOK_LENGTH, before):
        raise RefusedError("limit-notebook", most=limits.NOTEBOOK_LENGTH)
    scene.tell("written", who=written.name)


@command
def remove_page(scene: Scene, id: Id) -> None:
    scene.tell("torn", who=page(scene.game, id).name)
    scene.game.pages.remove(id)


@command
def close_evening(scene: Scene, summary: Page, told: Count) -> None:
    """`told` milestones were in the summary. Any that came since are for the next one."""
    save_page(scene, summary)
    del scene.game.chronicle[:told]
    scene.game.evening = min(scene.game.evening + 1, limits.EVENINGS)
