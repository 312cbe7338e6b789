"""Reading and storing this device's live table."""

from dataclasses import replace
from functools import lru_cache

from calculators.base.errors import RefusedError
from calculators.live import relaying
from calculators.live.guest import GuestTable
from calculators.live.host import HostTable
from calculators.screens.shell.effects import StoreLive
from calculators.screens.shell.line import LiveLine
from calculators.screens.shell.session import Session

_read = lru_cache(maxsize=1)(relaying.read)


def hosted(line: LiveLine) -> HostTable | None:
    """For reading only."""
    return table if isinstance(table := _read(line.state), HostTable) else None


def joined(line: LiveLine) -> GuestTable | None:
    """For reading only."""
    return table if isinstance(table := _read(line.state), GuestTable) else None


def hosted_to_change(session: Session) -> HostTable:
    if isinstance(table := relaying.read(session.line.state), HostTable):
        return table
    raise RefusedError("no-table")


def store(session: Session, table: HostTable | GuestTable | None, is_new: bool = False) -> None:
    state = relaying.write(table) if table else None
    session.line = replace(session.line, state=state)
    session.effects.append(StoreLive(state, is_new))
