"""The ways into a live table, whose screens a phone fetches only then."""

from importlib import import_module
from types import ModuleType

from calculators.screens.shell.buttons import link, shared_button
from calculators.screens.shell.session import Session

SCREEN_PREFIX = "online-"


def online() -> ModuleType:
    """`screens/online/hooks.py`."""
    return import_module("calculators.screens.online.hooks")


def is_live(session: Session) -> bool:
    """Whether what this device changes travels by itself."""
    return bool(session.line.state) and online().is_open(session.line)


def other_players(session: Session) -> dict[str, str]:
    """The names of their trainers, by id, for a phone that holds its own team alone."""
    return dict(online().other_players(session.line)) if session.line.state else {}


def left_by_trades(session: Session) -> list[str]:
    """Those of them of whom this phone has nothing but the Pokémon that it has traded."""
    game = session.game
    known = (game.trainers[id] for id in other_players(session) if id in game.trainers)
    return [e.id for e in known if not e.bag and all(c.past_owners for c in game.owned_by(e.id))]


@shared_button("open-table")
def open_table(session: Session) -> None:
    online().show_table(session)


@link("table")
def follow_invitation(session: Session, fragment: str) -> None:
    online().show_invitation(session, fragment.partition("=")[2])
