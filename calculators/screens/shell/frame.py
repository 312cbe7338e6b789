"""What surrounds every screen: the status, the notices, the view and the dock."""

from typing import Literal, NamedTuple

from calculators.base.errors import InputError, RefusedError
from calculators.rendering.regions import Slot
from calculators.screens.shell import news
from calculators.screens.shell.news import NewsView
from calculators.screens.shell.screen import Panel, Screen, ViewModel
from calculators.screens.shell.session import Session

Mishap = Literal["lost-past", "stray", "overwritten", "deleted"]
"""What has happened to the save behind this page's back."""


class DraftLine(NamedTuple):
    position: int
    name: str


class FrameView(NamedTuple):
    screen: str
    """Changes when the page should go back to its top."""
    subject: str
    layout: str
    status: Slot | None
    is_slim: bool
    view: Slot
    dock: Slot | None
    old_news: Slot | None
    """An action from elsewhere or earlier. It can be undone from the foot of the page."""
    error: str
    mishaps: list[Mishap]
    storage: Literal["", "full", "refused"]
    offers_room: bool
    campaign: str
    drafts: list[DraftLine]
    is_resumed: bool
    live: Slot | None


def _panel_view(session: Session) -> ViewModel | None:
    """One that cannot be shown closes, and says why."""
    panel = session.state.panel
    try:
        return panel.view(session) if panel else None
    except (InputError, RefusedError) as error:
        session.close()
        session.painter.report(error)
        return None


def _drafts(session: Session) -> list[DraftLine]:
    names = map(session.listed_name, session.state.drafts)
    return [DraftLine(position, name) for position, name in enumerate(names) if name]


def _storage(session: Session) -> Literal["", "full", "refused"]:
    if session.shelf.is_full:
        return "full"
    return "" if session.shelf.is_stored else "refused"


def _campaign(session: Session, shown: Screen) -> str:
    """A tab names it as soon as there is another, unless its screen already does."""
    is_needed = len(session.shelf.names) > 1 and shown.name != "campaign"
    return session.shelf.renamed(session.game.name).current_name if is_needed else ""


def frame(session: Session, mishaps: list[Mishap], live: ViewModel | None = None) -> FrameView:
    state, draw = session.state, session.painter.draw
    panel_view = _panel_view(session)
    status = old_news = dock = None
    is_slim = False
    shown: Screen = state.main
    if state.panel and panel_view and not state.panel.is_docked:
        shown, view = state.panel, draw("view", panel_view)
    else:
        view = draw("view", state.main.view(session))
        if docked := panel_view or state.main.dock(session):
            dock = draw("dock", docked)
        if own_status := state.main.status(session):
            status = draw("status", own_status)
        elif news.is_from_here(session):
            status, is_slim = draw("status", NewsView(news.latest(session))), True
        elif session.history.undo or session.history.redo:
            old_news = draw("old-news", NewsView(news.latest(session)))
    mistake = session.painter.mistake
    return FrameView(
        screen=f"{shown.name} {shown.id}",
        subject=shown.id,
        layout=state.main.layout if shown is state.main else "panel",
        status=status,
        is_slim=is_slim,
        view=view,
        dock=dock,
        old_news=old_news,
        error=str(mistake.error) if mistake.error and not mistake.placed else "",
        mishaps=mishaps,
        storage=_storage(session),
        offers_room=shown.name not in ("campaigns", "remove-campaign"),
        campaign=_campaign(session, shown),
        drafts=_drafts(session) if shown is state.main else [],
        is_resumed=isinstance(shown, Panel)
        and shown.is_resumed
        and bool(shown.draft_name(session)),
        live=draw("live", live) if live else None,
    )
