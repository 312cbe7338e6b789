"""The buttons that every screen shares: opening and closing, drafts, undo."""

from collections.abc import Callable

from calculators.base.errors import RefusedError
from calculators.forms import presses
from calculators.saves.history import History
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.screen import SCREENS, Panel, Subpage
from calculators.screens.shell.session import Session


@shared_button("open", is_timeless=True)
def open_panel(session: Session, name: str, id: str) -> None:
    kind = SCREENS.get(name)
    if kind is None or not issubclass(kind, Panel):
        raise RefusedError("bad-command")
    session.show(kind(id=id))


@shared_button("visit", is_timeless=True)
def visit(session: Session, name: str, id: str) -> None:
    kind = SCREENS.get(name)
    if kind is None or not issubclass(kind, Subpage):
        raise RefusedError("bad-command")
    session.visit(kind(id=id))


@shared_button("close")
def close(session: Session) -> None:
    """The open panel or, with none, a main screen that was opened from another."""
    if session.state.panel:
        session.close()
    elif session.state.trail:
        session.state.main = session.state.trail.pop()


@shared_button("back", is_timeless=True)
def go_back(session: Session, depth: int) -> None:
    """The browser's own, which may go back several screens at once."""
    for _ in range(session.state.depth - max(depth, 0)):
        close(session)


def _travel(session: Session, move: Callable[[History], History]) -> None:
    """A panel that offers it stays open, unless its subject goes."""
    session.travel(move)
    if panel := session.state.panel:
        try:
            panel.check(session)
            panel.catch_up(session.scene)
        except RefusedError:
            session.close()


@shared_button("undo", is_timeless=True)
def undo(session: Session) -> None:
    _travel(session, History.undone)


@shared_button("redo", is_timeless=True)
def redo(session: Session) -> None:
    _travel(session, History.redone)
    session.state.was_redo = True


def _draft(session: Session, position: int) -> Panel:
    if not 0 <= position < len(session.state.drafts):
        raise RefusedError("bad-command")
    return session.state.drafts[position]


@shared_button("resume")
def resume(session: Session, position: int) -> None:
    session.resume(_draft(session, position))


@shared_button("discard")
def discard(session: Session, position: int) -> None:
    session.discard(_draft(session, position))


@shared_button("abandon")
def abandon(session: Session) -> None:
    session.abandon()


@shared_button("take-back")
def take_back(session: Session) -> None:
    screen = session.state.top
    screen.form, _ = presses.undone(screen.form)
