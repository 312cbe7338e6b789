"""What the last action was, with the way to undo it or to do it again."""

from typing import Literal, NamedTuple

from calculators.play.events import Event
from calculators.rendering import outcome
from calculators.rendering.outcome import Digest
from calculators.screens.shell.session import Session


class News(NamedTuple):
    move: Literal["", "done", "undone", "redone"]
    first: Event | None
    """Of what was undone or redone."""
    digest: Digest | None
    """Of what was done."""
    can_undo: bool
    can_redo: bool


class NewsView(NamedTuple):
    news: News


def is_from_here(session: Session) -> bool:
    """Whether the last action was taken on this page."""
    return session.state.acted_at == session.history.revision


def _main(events: list[Event]) -> Event | None:
    """A card that is saved on the way to something else is not what a step was for."""
    return next((each for each in events if each["kind"] != "edited"), next(iter(events), None))


def latest(session: Session) -> News:
    undo, redo = session.history.undo, session.history.redo
    offers = bool(undo), bool(redo)
    if undo and session.state.was_redo and is_from_here(session):
        return News("redone", _main(undo[-1].events), None, *offers)
    if redo:
        return News("undone", _main(redo[-1].events), None, *offers)
    if undo:
        return News("done", None, outcome.digest(undo[-1].events), *offers)
    return News("", None, None, *offers)


def fresh(session: Session) -> News | None:
    return latest(session) if is_from_here(session) else None
