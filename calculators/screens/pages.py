"""One request to a page that holds a game, from the save and the taps to regions and effects."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, NamedTuple

from calculators import house
from calculators.base.errors import InputError, RefusedError
from calculators.data import tables
from calculators.forms.query import Query
from calculators.play import public
from calculators.play.model import Game
from calculators.play.scene import Scene
from calculators.rendering.regions import ROOT, Canvas, Drawing
from calculators.rendering.view import Placement
from calculators.saves.documents import Loaded, UnreadableError
from calculators.screens.campaign import home as campaign_home
from calculators.screens.exchange import receive
from calculators.screens.fight import phases
from calculators.screens.live import display, entrance
from calculators.screens.shell import effects, frame, gestures, state, unreadable
from calculators.screens.shell.effects import PageEffect, Store
from calculators.screens.shell.frame import Mishap
from calculators.screens.shell.line import LiveLine
from calculators.screens.shell.open_save import OpenSave
from calculators.screens.shell.painter import Painter
from calculators.screens.shell.session import Session
from calculators.screens.shell.shelf import Shelf
from calculators.screens.team import home as team_home

# Importing a module declares its screens and its buttons. Two areas wait until they are needed.
for _module in sorted(Path(__file__).parent.glob("[a-z]*/[a-z]*.py*")):
    if _module.parent.name not in ("house", "online"):
        import_module(f"{__package__}.{_module.parent.name}.{_module.stem}")

_PAGES: dict[str, gestures.Chooser] = {
    "team": team_home.current,
    "fight": phases.current,
    "campaign": campaign_home.current,
}
# Past this, as with a file waiting to be received, it would take the room of undo steps.
_LASTING_STATE_LENGTH = 20_000


@dataclass(frozen=True)
class Request:
    page: str
    state: str = ""
    """That of the last reply."""
    frame: str = ""
    """That of the last drawing."""
    drawn: str | None = None
    """What the controls held when they were drawn. None on arriving at the page."""
    query: str = ""
    """What they hold now."""
    buttons: Sequence[str] = ()
    fragment: str = ""
    payload: str | None = None
    """A text or a file that has just been given to « Recevoir »."""
    file: str | None = None
    """In base 64, one that has just been chosen for the screen in view."""
    site: str = ""
    save: str | None = None
    has_changed: bool = False
    """The save is not the one that this page last drew."""
    has_stray: bool = False
    """A tab of an older release has saved another game since this one was migrated."""
    campaigns: Sequence[Sequence[str]] = ()
    """The id and name of each on this device. The first is the one that `save` holds."""
    is_stored: bool = True
    is_full: bool = False
    sizes: Mapping[str, int] | None = None
    used: int = 0
    line: Mapping[str, Any] = field(default_factory=dict)
    """The fields of a `LiveLine`."""

    @property
    def shelf(self) -> Shelf:
        names = {each[0]: each[1] for each in self.campaigns} or {"": ""}
        return Shelf(names, self.is_stored, self.is_full, self.sizes, self.used)


class Reply(NamedTuple):
    drawing: Drawing
    effects: Sequence[PageEffect] = ()
    state: str = ""
    depth: int = 0
    """How many screens Back closes before it leaves the page."""
    is_lasting: bool = False
    """The same save and state would give this screen again."""


@dataclass
class Memory:
    """What spares work from one request to the next. A reply never depends on it."""

    save: OpenSave = field(default_factory=OpenSave)
    canvas: Canvas = field(default_factory=Canvas)


def render(
    request: Request, place: Placement, chance: Random | None = None, memory: Memory | None = None
) -> Reply:
    with tables.serving(tables.of_site()):
        return _reply(request, place, chance, memory or Memory())


def _chooser(page: str) -> gestures.Chooser:
    if page in _PAGES:
        return _PAGES[page]
    from calculators.screens.house import home as rules_home

    return rules_home.current


def _open(request: Request, save: OpenSave) -> Loaded:
    """Its rules are then in service."""
    loaded = save.read(request.save)
    tables.switch_to(house.ruleset(loaded.history.game.rules))
    return loaded


def _reply(request: Request, place: Placement, chance: Random | None, memory: Memory) -> Reply:
    painter = Painter(memory.canvas, place)
    if request.page == "display":
        return _table_screen(request, painter, memory.save)
    try:
        loaded = _open(request, memory.save)
    except UnreadableError as problem:
        painter.draw(ROOT, unreadable.view(problem, request.shelf))
        return Reply(memory.canvas.finish(request.frame), state=request.state)
    choose, line = _chooser(request.page), LiveLine(**request.line)
    # Importing them declares the screens that the state may name.
    is_online = line.state is not None or entrance.SCREEN_PREFIX in request.state
    online = entrance.online() if is_online else None
    if online and request.page == "fight":
        choose = online.or_the_seat(choose)
    session = Session(
        loaded.history,
        state.read(request.state),
        chance or SystemRandom(),
        painter,
        request.shelf,
        request.site,
        is_behind=request.has_changed,
        line=line,
        is_guest=bool(online and online.is_guest(line)),
    )
    _act(session, request, choose)
    mishaps = _mishaps(session, request, loaded)
    notices = entrance.online().conclude(session, loaded.history) if session.line.state else None
    painter.draw(ROOT, frame.frame(session, mishaps, notices))
    session.state.revision = session.history.revision
    kept = state.write(session.state)
    # A live table may have moved on by the next visit.
    is_usual = request.is_stored and not (painter.mistake.error or mishaps or session.line.state)
    stored = []
    if save := memory.save.write(session.history):
        stored.append(Store(save, session.game.name, _page_to_resume(session.game)))
    return Reply(
        memory.canvas.finish(request.frame),
        [*stored, *session.effects],
        kept,
        session.state.depth,
        is_lasting=is_usual and len(kept) < _LASTING_STATE_LENGTH,
    )


def _table_screen(request: Request, painter: Painter, save: OpenSave) -> Reply:
    """Its view model is made from the players' view, and from nothing else of the game."""
    line, shown = LiveLine(**request.line), display.view(None)
    with suppress(UnreadableError):
        shown = display.view(public.view(Scene(_open(request, save).history.game)))
    painter.draw(ROOT, entrance.online().for_display(line, shown) if line.state else shown)
    return Reply(painter.canvas.finish(request.frame))


def _act(session: Session, request: Request, choose: gestures.Chooser) -> None:
    is_watched = request.drawn is not None
    try:
        try:
            if request.drawn is not None:
                drawn = controls = Query.of_form(request.query)
                if request.drawn != request.query:
                    drawn = Query.of_form(request.drawn)
                gestures.follow_typing(session, drawn, controls)
        finally:
            gestures.catch_up(session, choose, is_watched)
        if request.payload is not None:
            receive.preview(session, request.payload)
        if request.file is not None:
            session.state.top.take_file(session, b64decode(request.file))
        gestures.press_all(session, choose, request.fragment, request.buttons)
    except (InputError, RefusedError) as refusal:
        session.painter.report(refusal)
    session.state.main = choose(session)


def _mishaps(session: Session, request: Request, loaded: Loaded) -> list[Mishap]:
    found: list[Mishap] = []
    if loaded.has_lost_past and session.history is loaded.history:
        found.append("lost-past")
    if request.has_stray:
        found.append("stray")
    # Two tabs that wrote at the same instant: the other one's save is the one that stayed.
    seen = session.state.revision if request.drawn is not None else 0
    if request.has_changed and seen and loaded.history.revision <= seen:
        found.append("overwritten" if loaded.history.revision else "deleted")
    return found


def _page_to_resume(game: Game) -> str:
    if game.fight and not game.fight.over:
        return effects.FIGHT_PAGE
    if game.trainers:
        return effects.TEAM_PAGE
    return effects.CAMPAIGN_PAGE if game.preparations else ""
