"""From Safari to the Home Screen app, which shares no storage with it."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.screens.exchange import backup
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session


class CarryView(NamedTuple):
    text: str


@dataclass(kw_only=True)
class CarryPanel(Panel):
    name = "carry"

    def view(self, session: Session) -> CarryView:
        return CarryView(backup.exported(session))
