"""What typing, links and taps do to a page's state."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from calculators.base.errors import InputError, RefusedError
from calculators.forms import kept_dice, presses
from calculators.forms.query import Query
from calculators.screens.shell import buttons
from calculators.screens.shell.buttons import Button
from calculators.screens.shell.screen import MainScreen, Panel, Screen
from calculators.screens.shell.session import Session

Chooser = Callable[[Session], MainScreen]
"""A page's main screen as the game now stands: the one in its state, or another."""


def _with_controls(form: Query, controls: Query, names: set[str]) -> Query:
    """What is on screen takes the place of what was kept. An unticked box sends nothing."""
    return Query((*(pair for pair in form.pairs if pair[0] not in names), *controls.pairs))


def follow_typing(session: Session, drawn: Query, controls: Query) -> None:
    """Both are what the page's controls hold: as they were drawn, and now."""
    screen, names = session.state.top, {*drawn.names, *controls.names}
    before = _with_controls(screen.form, drawn, names)
    screen.form = presses.after_typing(before, _with_controls(screen.form, controls, names))
    if not isinstance(screen, Panel):
        return
    if screen.form.differences(before):
        screen.is_edited = True
    # A change of species has its own way back.
    if "espece" not in kept_dice.edited(before, screen.form):
        screen.form = kept_dice.following(before, screen.form, kept_dice.edited)
    screen.follow(session, before)


def catch_up(session: Session, choose: Chooser, is_watched: bool) -> None:
    """Drop each screen whose subject has gone. Only someone who was looking at it is told."""
    state = session.state
    shown, state.main = state.main, choose(session)
    if state.main is not shown and not is_watched:
        session.close()
    try:
        if state.panel:
            state.panel.check(session)
        if state.panel and session.is_behind:
            state.panel.catch_up(session.scene)
    except RefusedError as refusal:
        session.close()
        if is_watched:
            session.painter.report(refusal)


def follow_link(session: Session, fragment: str) -> None:
    name, equals, _ = fragment.partition("=")
    if equals and name in buttons.LINKS:
        buttons.LINKS[name](session, fragment)


def _find(session: Session, verb: str) -> tuple[Button, Screen | None] | None:
    for screen in (session.state.top, session.state.main):
        if verb in screen.buttons:
            return screen.buttons[verb], screen
    return (buttons.SHARED[verb], None) if verb in buttons.SHARED else None


def _press(session: Session, button: Button, owner: Screen | None, argument: str) -> None:
    top, form, history = session.state.top, session.state.top.form, session.history
    if owner:
        button.handler(owner, session, *button.arguments(argument))
    else:
        button.handler(session, *button.arguments(argument))
        # A shared button knows nothing of the panel that it closes, so it has not saved its input.
        if isinstance(top, Panel) and session.history is not history:
            session.keep_as_draft(top)
    if top.form is form:
        return
    # Unless the button has seen to the way back, going back would lose what it has set.
    if top.form.values(presses.EARLIER) == form.values(presses.EARLIER):
        top.form = presses.after_typing(form, top.form)
    if isinstance(top, Panel) and session.history is history and top.form.differences(form):
        top.is_edited = True


def press_all(session: Session, choose: Chooser, fragment: str, tapped: Sequence[str]) -> None:
    """All were tapped on one screen. Once it has changed, only a timeless one still counts."""
    revision, screen = session.history.revision, session.state.top
    follow_link(session, fragment)
    for verb, argument in presses.in_safe_order(tapped):
        session.state.main = choose(session)
        found = _find(session, verb)
        if session.history.revision == revision and session.state.top is screen:
            if found is None:
                raise RefusedError("bad-command")
            _press(session, *found, argument)
        elif found and found[0].is_timeless:
            with suppress(InputError, RefusedError):
                _press(session, *found, argument)
