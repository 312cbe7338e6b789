"""A team or fight page as HTML, from the save and what was typed and tapped."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random, SystemRandom

from calculators.base import typed
from calculators.base.errors import InputError, RefusedError
from calculators.forms import throw
from calculators.forms.query import Query
from calculators.play import public
from calculators.play.model import Game
from calculators.play.scene import Scene
from calculators.rendering.refusals import worded
from calculators.rendering.templating import environment
from calculators.rendering.view import Mistake, Placement
from calculators.saves.documents import UnreadableError
from calculators.screens import drafts, gestures
from calculators.screens.gestures import PAGES, PANELS
from calculators.screens.open_save import OpenSave
from calculators.screens.session import (
    CAMPAIGN_PAGE,
    FIGHT_PAGE,
    SET_UP_PREFIX,
    TEAM_PAGE,
    Context,
    Session,
    is_carried,
)
from calculators.screens.shelf import Shelf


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
    drawn: str | None = None
    """The form before the person's latest edits."""
    has_stray: bool = False
    """A tab of an older release has saved another game since this one was migrated."""
    campaigns: Sequence[Sequence[str]] = ()
    """The id and name of each on this device. The first is the one that `save` holds."""
    is_full: bool = False
    sizes: Mapping[str, int] | None = None
    used: int = 0

    @property
    def shelf(self) -> Shelf:
        names = {each[0]: each[1] for each in self.campaigns} or {"": ""}
        return Shelf(names, self.is_stored, self.is_full, self.sizes, self.used)


@dataclass(frozen=True)
class Reply:
    html: str
    query: str = ""
    save: str | None = None
    """Only when there is a new one to store."""
    download: str | None = None
    is_backup: bool = False
    payload: str = ""
    revision: int = 0
    has_arrived: bool = False
    resume: str = ""
    """The page to offer to someone who comes back, if there is a game."""
    name: str = ""
    go_to: str = ""
    storage_order: Sequence[str] = ()
    file_name: str = ""
    is_lasting: bool = False
    """The same save and query would give this screen again."""


def _drafts(session: Session) -> list[tuple[int, str, str]]:
    """The position, panel and name of each draft whose subject is still there."""
    kept, game = drafts.kept(session.query), session.scene.game
    if not kept:
        return []
    names = {each.id: each.name for each in game.trainers}
    names |= {each.id: each.name for each in session.scene.everyone().values()}
    names |= {each.id: each.name for each in game.preparations}
    names |= {each.id: each.name for prepared in game.preparations for each in prepared.wild}
    return [
        (at, each["vue"].raw, names.get(id) or each["nom"].raw or each["espece"].raw)
        for at, each in enumerate(kept)
        if (id := each["id"].raw) in ("", *names)
    ]


def _panel_context(session: Session) -> Context:
    """Closes a panel whose subject has gone, and says so."""
    name = session.query["vue"].raw
    if name not in PANELS:
        return {"panel": ""}
    try:
        return {"panel": name, "docked": PANELS[name].docked, **PANELS[name].context(session)}
    except (InputError, RefusedError) as error:
        session.abandon()
        return {"panel": "", "error": worded(error)}


def _follow(session: Session, request: Request, place: Placement) -> None:
    is_as_drawn = request.drawn in (None, request.query)
    drawn = session.query if is_as_drawn else Query.parse(request.drawn or "")
    gestures.follow_typing(session, drawn, bool(place.typing))
    if request.has_changed and request.drawn and session.query["vue"].blank:
        # Typed for a roll that another tab has since moved on from.
        session.query = session.query.set("de").set(throw.TOTAL)
    gestures.press(session, request.fragment, request.buttons)


def _revision_seen(session: Session) -> int | None:
    """That of the screen, unless it showed another campaign."""
    revision, _, campaign = session.query["revision"].raw.partition(",")
    return typed.integer(revision) if campaign == session.shelf.current else None


def _page_to_resume(game: Game) -> str:
    is_fighting = game.fight and not game.fight.over
    return (
        FIGHT_PAGE
        if is_fighting
        else TEAM_PAGE
        if game.trainers
        else CAMPAIGN_PAGE * bool(game.preparations)
    )


def _table_screen(request: Request, place: Placement, save: OpenSave) -> Reply:
    """Its template is given the players' view, and nothing else of the game."""
    view = None
    with suppress(UnreadableError):
        view = public.view(Scene(save.read(request.save).history.game))
    return Reply(environment().get_template("play/display.html").render(view=view, place=place))


def render(
    request: Request, place: Placement, chance: Random | None = None, save: OpenSave | None = None
) -> Reply:
    """With the `save` of the last request, its text is not read again unless it has changed."""
    save = save or OpenSave()
    if request.page == "display":
        return _table_screen(request, place, save)
    try:
        loaded = save.read(request.save)
    except UnreadableError as problem:
        template = environment().get_template("play/unreadable.html")
        return Reply(
            template.render(
                problem=worded(problem),
                is_newer=problem.reason == "newer",
                place=place,
                shelf=request.shelf,
            )
        )
    session = Session(
        loaded.history, Query(), chance or SystemRandom(), request.site, request.payload
    )
    session.is_behind = request.has_changed
    session.shelf = request.shelf
    error: InputError | None = None
    seen = None
    try:
        session.query = Query.parse(request.query)
        seen = _revision_seen(session)
        _follow(session, request, place)
    except (InputError, RefusedError) as refusal:
        error = worded(refusal)
    panel = _panel_context(session)
    history, query = session.history, session.query.set("revision")
    # Two tabs that wrote at the same instant: the other one's save is the one that stayed.
    was_overwritten = request.has_changed and seen and loaded.history.revision <= seen
    html = (
        environment()
        .get_template(f"play/{request.page}.html")
        .render(
            PAGES[request.page].context(session) | panel,
            place=place,
            query=query,
            mistake=Mistake(error or panel.get("error")),
            history=history,
            page=request.page,
            shelf=replace(
                session.shelf,
                names={**session.shelf.names, session.shelf.current: history.game.name},
            ),
            game=history.game,
            has_stray=request.has_stray,
            has_lost_past=loaded.has_lost_past and history is loaded.history,
            was_overwritten=was_overwritten,
            set_up_prefix=SET_UP_PREFIX,
            carried=[pair for pair in query.pairs if is_carried(pair[0])],
            drafts=_drafts(session),
        )
    )
    is_previewed = any(each["vue"].raw == "import" for each in (query, *drafts.kept(query)))
    payload = session.payload if is_previewed else ""
    saved = save.write(history)
    return Reply(
        html,
        str(query),
        saved,
        session.download,
        session.is_backup,
        payload,
        history.revision,
        session.has_arrived,
        _page_to_resume(history.game),
        history.game.name,
        session.go_to,
        session.storage_order,
        session.file_name,
        not (error or payload or was_overwritten or session.storage_order) and request.is_stored,
    )
