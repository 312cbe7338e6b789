"""The field: a row of tokens for each side and zone."""

from typing import NamedTuple

from calculators.play.scene import Scene
from calculators.rendering.regions import Slot
from calculators.rules import zones
from calculators.screens.fight import token
from calculators.screens.shell.painter import Painter

ROWS = [("MJ", zones.BACK), ("MJ", zones.FRONT), ("PJ", zones.FRONT), ("PJ", zones.BACK)]
"""From the far side of the table."""


class ArenaRow(NamedTuple):
    side: str
    zone: str
    tokens: list[Slot]


class ArenaView(NamedTuple):
    rows: list[ArenaRow]
    aside: list[Slot]
    room: int


def row_of(side: str, position: str) -> tuple[str, str]:
    return side, zones.BACK if position == zones.BACK else zones.FRONT


def view(scene: Scene, painter: Painter, has_buttons: bool = True) -> ArenaView:
    fight, aside = scene.fight, []
    rows = {each: ArenaRow(*each, []) for each in ROWS}
    for each in scene.combatants():
        slot = token.draw(painter, fight, each, has_buttons)
        if each.is_standing:
            rows[row_of(each.side, each.position)].tokens.append(slot)
        else:
            aside.append(slot)
    shown = [e for e in rows.values() if e.tokens or e.zone == zones.FRONT or not fight.closed]
    return ArenaView(shown, aside, fight.room)
