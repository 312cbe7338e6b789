"""A team or fight page as HTML, after the buttons that were pressed."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random, SystemRandom

from calculators import typed
from calculators.errors import InputError
from calculators.play import saves
from calculators.play.history import History
from calculators.play.saves import UnreadableError
from calculators.query import Query
from calculators.screens import (
    attack_panel,
    card_panel,
    drafts,
    fight_panels,
    fighter_panel,
    team_panels,
    transfer_panels,
)
from calculators.screens.session import INTERRUPTED, SET_UP_PREFIX, Button, Context, Panel, Session
from calculators.templating import environment
from calculators.view import Mistake, Placement, in_safe_order

PAGES = {"team": team_panels.MAIN, "fight": fight_panels.MAIN}
PANELS: dict[str, Panel] = {
    "card": card_panel.PANEL,
    "attack": attack_panel.PANEL,
    "fighter": fighter_panel.PANEL,
    **team_panels.PANELS,
    **fight_panels.PANELS,
    **transfer_panels.PANELS,
}
NEW_POKEMON_FIELD = "nouveau"


@dataclass(frozen=True)
class Request:
    page: str
    query: str = ""
    buttons: Sequence[str] = ()
    save: str | None = None
    is_stored: bool = True
    """False once the browser has refused to keep the save."""
    has_changed: bool = False
    """The save is not the one that this page last drew."""
    fragment: str = ""
    payload: str = ""
    site: str = ""


@dataclass(frozen=True)
class Reply:
    html: str
    query: str = ""
    save: str | None = None
    """Only when there is a new one to store."""
    download: str | None = None
    payload: str = ""


def _open(session: Session, argument: str) -> None:
    name, _, id = argument.partition(",")
    fields = PANELS[name].fields
    session.payload = ""
    session.show(name, id, fields and drafts.opened(fields(session.scene, id)))


BUTTONS: dict[str, Button] = {
    "open": _open,
    "close": lambda session, _: session.show(),
    "undo": lambda session, _: session.travel(History.undone),
    "redo": lambda session, _: session.travel(History.redone),
    **{k: v for panel in (*PAGES.values(), *PANELS.values()) for k, v in panel.buttons.items()},
}

# The last save read or written, so that a tap does not check all of it again.
_recent: dict[str, History] = {}


def _remembered(text: str, history: History) -> History:
    _recent.clear()
    return _recent.setdefault(text, history)


def _follow_link(session: Session, fragment: str) -> None:
    left = session.query
    if fragment.startswith(f"{saves.LINK_FIELD}="):
        session.payload = fragment
        session.show("import")
    elif fragment.startswith(f"{NEW_POKEMON_FIELD}="):
        card_panel.open_new(session, Query.parse(fragment).set("camp"))
    if session.query is not left and left["vue"].raw in ("card", "trainer"):
        session.query = session.query.set(INTERRUPTED, str(left.set(INTERRUPTED)))


def _press(session: Session, request: Request) -> None:
    _follow_link(session, request.fragment)
    revision = session.history.revision
    for verb, argument in in_safe_order(request.buttons):
        BUTTONS[verb](session, argument)
        # Any later tap was made on a screen that this one has just outdated.
        if session.history.revision != revision:
            break


def _panel_context(session: Session) -> Context:
    """Closes a panel whose subject has gone, and says so."""
    name = session.query["vue"].raw
    if name not in PANELS:
        return {"panel": ""}
    try:
        return {"panel": name, "docked": PANELS[name].docked, **PANELS[name].context(session)}
    except InputError as error:
        session.show()
        return {"panel": "", "error": error}


def render(request: Request, place: Placement, chance: Random | None = None) -> Reply:
    text = request.save
    try:
        before = (
            History() if text is None else _recent.get(text) or _remembered(text, saves.load(text))
        )
    except UnreadableError as problem:
        template = environment().get_template("play/unreadable.html")
        return Reply(template.render(problem=problem, place=place))
    session = Session(before, Query(), chance or SystemRandom(), request.site, request.payload)
    session.is_behind = request.has_changed
    error: InputError | None = None
    seen = None
    try:
        session.query = Query.parse(request.query)
        seen = typed.integer(session.query["revision"].raw)
        _press(session, request)
    except InputError as refusal:
        error = refusal
    history, panel = session.history, _panel_context(session)
    query = session.query.set("revision")
    html = (
        environment()
        .get_template(f"play/{request.page}.html")
        .render(
            PAGES[request.page].context(session) | panel,
            place=place,
            query=query,
            mistake=Mistake(error or panel.get("error")),
            history=history,
            game=session.scene.game,
            is_stored=request.is_stored,
            # Two tabs that wrote at the same instant: the other one's save is the one that stayed.
            was_overwritten=request.has_changed and seen and before.revision <= seen,
            set_up_prefix=SET_UP_PREFIX,
        )
    )
    saved = None if history is before else saves.dump(history)
    if saved:
        _remembered(saved, history)
    payload = session.payload if panel["panel"] == "import" else ""
    return Reply(html, str(query), saved, session.download, payload)
