"""What typing, links and taps do on the team and fight pages."""

from collections.abc import Sequence
from contextlib import suppress

from calculators.base.errors import InputError, RefusedError
from calculators.forms import encounters, kept_dice, presses
from calculators.forms.query import Query
from calculators.saves import links
from calculators.saves.history import History
from calculators.screens import (
    attack_panel,
    bag_panels,
    campaign_panels,
    card_panel,
    drafts,
    fight_panels,
    fighter_panel,
    first_steps,
    import_panel,
    preparation_panels,
    rebasing,
    route_panels,
    team_panels,
    transfer_panels,
    wild_panels,
)
from calculators.screens.session import (
    PREPARED,
    REDONE,
    SET_UP_PREFIX,
    SHOWN,
    Button,
    Panel,
    Session,
    is_carried,
)

_SET_UP_IS_SPENT = f"{SET_UP_PREFIX}fini"
PAGES = {"team": team_panels.MAIN, "fight": fight_panels.MAIN, "campaign": campaign_panels.MAIN}
PANELS: dict[str, Panel] = {
    "card": card_panel.PANEL,
    "attack": attack_panel.PANEL,
    "fighter": fighter_panel.PANEL,
    "steps": first_steps.PANEL,
    "import": import_panel.PANEL,
    **bag_panels.PANELS,
    **campaign_panels.PANELS,
    **preparation_panels.PANELS,
    **route_panels.PANELS,
    **wild_panels.PANELS,
    **team_panels.PANELS,
    **fight_panels.PANELS,
    **transfer_panels.PANELS,
}
# Tapped on a screen that an earlier tap has since changed, these still mean the same thing.
_TIMELESS = (
    "next",
    "undo",
    "redo",
    "open",
    "join",
    "wild",
    "stock",
    "prepare-wild",
    "exported",
    "not-exported",
)


def _open(session: Session, argument: str) -> None:
    name, _, id = argument.partition(",")
    fields = PANELS[name].fields
    session.show(name, id, fields and rebasing.opened(fields(session.scene, id)))


def _close(session: Session, argument: str) -> None:
    """The open panel or, with none, the prepared scene in view."""
    if session.query["vue"].blank:
        session.query = session.query.set(PREPARED)
    session.show()


def _redo(session: Session, argument: str) -> None:
    session.travel(History.redone)
    session.query = session.query.set(REDONE, session.history.revision)


def _resume(session: Session, position: str) -> None:
    for draft in drafts.kept(session.query)[int(position) :][:1]:
        session.show(draft["vue"].raw, draft["id"].raw, draft)


def _discard(session: Session, position: str) -> None:
    """One of the drafts or, with no position, the open panel."""
    if not position:
        return session.abandon()
    kept = [each for at, each in enumerate(drafts.kept(session.query)) if str(at) != position]
    session.query = drafts.with_only(session.query, kept)
    return None


def _take_back(session: Session, argument: str) -> None:
    session.query, _ = presses.undone(session.query)


BUTTONS: dict[str, Button] = {
    "open": _open,
    "close": _close,
    "undo": lambda session, _: session.travel(History.undone),
    "redo": _redo,
    "resume": _resume,
    "discard": _discard,
    "take-back": _take_back,
    **{k: v for panel in (*PAGES.values(), *PANELS.values()) for k, v in panel.buttons.items()},
}


def _follow_link(session: Session, fragment: str) -> None:
    if fragment == campaign_panels.LINK:
        _open(session, "campaigns")
    elif fragment.startswith((f"{links.LINK_FIELD}=", f"{links.PIECE_FIELD}=")):
        session.payload = fragment
        session.show("import")
        session.query = Query(
            tuple(p for p in session.query.pairs if p[0] == "vue" or is_carried(p[0]))
        )
    elif fragment.startswith(f"{card_panel.LINK_FIELD}="):
        card_panel.open_link(session, fragment)
    elif fragment.startswith(f"{SHOWN}="):
        session.show()
        session.query = session.query.set(SHOWN, fragment.partition("=")[2])
    elif fragment.startswith(f"{encounters.LINK_FIELD}="):
        session.is_behind = False
        wild_panels.follow_link(session, fragment)


def _note_edit(session: Session, before: Query) -> None:
    """A panel with a form to save keeps a draft from its first edit on."""
    query = session.query
    is_same = drafts.key(before) == drafts.key(query) and query[rebasing.BASE].raw
    if is_same and any(not is_carried(name) for name in query.differences(before)):
        session.query = query.set(drafts.EDITED, 1)


def follow_typing(session: Session, drawn: Query, is_typing: bool) -> None:
    _note_edit(session, drawn)
    session.query = presses.after_typing(drawn, session.query)
    if panel := PANELS.get(session.query["vue"].raw):
        # A change of species has its own way back.
        if "espece" not in kept_dice.edited(drawn, session.query):
            session.query = kept_dice.following(drawn, session.query, kept_dice.edited)
        panel.follow(session, drawn, is_typing)


def _screen(session: Session) -> tuple[object, ...]:
    return session.history.revision, *drafts.key(session.query)


def _expire_set_up(session: Session) -> None:
    """Its dice belong to one fight, even if another page opens the next. An undo finds them."""
    fight, query = session.history.game.fight, session.query
    typed = [name for name in query.names if name.startswith(SET_UP_PREFIX)]
    if not fight or fight.round or fight.over:
        session.query = query.set(_SET_UP_IS_SPENT, 1) if typed else query
    elif query[_SET_UP_IS_SPENT].raw:
        spent = [_SET_UP_IS_SPENT] if session.history.redo else typed
        session.query = query.updated({name: [] for name in spent})


def press(session: Session, fragment: str, buttons: Sequence[str]) -> None:
    seen = _screen(session)
    _follow_link(session, fragment)
    for verb, argument in presses.in_safe_order(buttons):
        before = session.query
        if _screen(session) == seen:
            BUTTONS[verb](session, argument)
        elif verb in _TIMELESS:
            with suppress(InputError, RefusedError):
                BUTTONS[verb](session, argument)
        _note_edit(session, before)
        if session.query.values(presses.EARLIER) == before.values(presses.EARLIER):
            session.query = presses.after_typing(before, session.query)
    _expire_set_up(session)
    query, fields = session.query, PANELS.get(session.query["vue"].raw, Panel()).fields
    if fields and session.subject and query[drafts.RESUMED].raw and _screen(session) != seen:
        session.query, _ = rebasing.rebased(query, fields(session.scene, session.subject))
