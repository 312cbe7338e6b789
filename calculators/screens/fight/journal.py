"""The end of a fight's log, the latest first."""

from typing import NamedTuple

from calculators.play.model import Fight
from calculators.rendering.regions import Slot
from calculators.screens.fight.entry import EntryView
from calculators.screens.shell.painter import Painter


class JournalView(NamedTuple):
    entries: dict[int, Slot]


def view(fight: Fight, painter: Painter, count: int) -> JournalView:
    positions = range(len(fight.log))[-count:][::-1]
    return JournalView(
        {at: painter.draw(f"entry-{at}", EntryView(fight.log[at]["events"])) for at in positions}
    )
