"""Leaving a live table for good."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base.errors import RefusedError
from calculators.screens.online import tables
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session


class LeavingView(NamedTuple):
    has_act: bool


@dataclass(kw_only=True)
class LeavingPanel(Panel):
    name = "online-leaving"

    def check(self, session: Session) -> None:
        if tables.joined(session.line) is None:
            raise RefusedError("no-table")

    def view(self, session: Session) -> LeavingView:
        table = tables.joined(session.line)
        return LeavingView(table is not None and table.act is not None)
