"""The whole log."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.rendering.regions import Slot
from calculators.screens.fight.journal import JournalView
from calculators.screens.fight.panels import FightPanel
from calculators.screens.shell.session import Session


class LogView(NamedTuple):
    journal: Slot
    is_cut: bool


@dataclass(kw_only=True)
class LogPanel(FightPanel):
    name = "log"

    def view(self, session: Session) -> LogView:
        entries = [each["events"] for each in session.scene.fight.log]
        is_cut = bool(entries) and all(each["kind"] != "new-fight" for each in entries[0])
        return LogView(session.painter.draw("journal", JournalView(entries)), is_cut)
