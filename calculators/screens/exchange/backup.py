"""Exporting the whole game."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from calculators.base.errors import RefusedError
from calculators.saves import parcels
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.effects import Download
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session


class BackupView(NamedTuple):
    text: str
    campaign: str


def exported(session: Session) -> str:
    session.history, ledger = session.history.stamped()
    return parcels.export(session.history, ledger)


@dataclass(kw_only=True)
class BackupPanel(Panel):
    name = "backup"

    def view(self, session: Session) -> BackupView:
        return BackupView(exported(session), session.shelf.current)


@shared_button("export")
def export(session: Session, way: Literal["", "download"]) -> None:
    text = exported(session)
    confirmation = f"exported:{session.history.revision}"
    session.effects.append(Download(text, session.game.name, way != "download", confirmation))


@shared_button("exported", is_timeless=True)
def mark_exported(session: Session, revision: int) -> None:
    """The page presses this once the file is safe. The game may have moved on meanwhile."""
    if revision == session.history.revision:
        history = session.history.revised()
        session.history = replace(history, exported=history.revision)


@shared_button("not-exported", is_timeless=True)
def report_failure(session: Session) -> None:
    raise RefusedError("not-exported")
