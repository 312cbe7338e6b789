"""Reading and storing this device's live table."""

from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from calculators.base import typed
from calculators.base.errors import RefusedError
from calculators.base.french import NO_BREAK
from calculators.live import relaying
from calculators.live.guest import GuestTable
from calculators.live.host import HostTable, Seat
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


def name_of(table: HostTable, seat: Seat) -> str:
    """Phones that gave one name are numbered from the second on, in the order that they came."""
    earlier = takewhile(lambda each: each is not seat, table.seats.values())
    number = 1 + sum(typed.key(each.name) == typed.key(seat.name) for each in earlier)
    return f"{seat.name} nº{NO_BREAK}{number}" if number > 1 else seat.name


def hosted_to_change(session: Session) -> HostTable:
    if isinstance(table := relaying.read(session.line.state), HostTable):
        return table
    raise RefusedError("no-table")


def store(session: Session, table: HostTable | GuestTable | None, is_new: bool = False) -> None:
    state = relaying.write(table) if table else None
    session.line = replace(session.line, state=state)
    session.effects.append(StoreLive(state, is_new))
