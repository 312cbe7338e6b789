"""The whole log."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.rendering.regions import Slot
from calculators.screens.fight import journal
from calculators.screens.fight.panels import FightPanel
from calculators.screens.shell.session import Session


class LogView(NamedTuple):
    journal: Slot
    is_cut: bool


@dataclass(kw_only=True)
class LogPanel(FightPanel):
    name = "log"

    def view(self, session: Session) -> LogView:
        fight = session.scene.fight
        is_cut = bool(fight.log) and all(e["kind"] != "new-fight" for e in fight.log[0]["events"])
        entries = journal.view(fight, session.painter, len(fight.log))
        return LogView(session.painter.draw("journal", entries), is_cut)
