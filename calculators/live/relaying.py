"""One turn of a page's loop: the messages that have come, and those to send."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from calculators import house
from calculators.base import codec
from calculators.data import tables
from calculators.live.guest import GuestLoop, GuestTable
from calculators.live.host import HostLoop, HostTable
from calculators.saves.history import History
from calculators.saves.packing import compact

HOST = ""
"""In the place of a phone's key."""


def read(text: str | None) -> HostTable | GuestTable | None:
    """What another release wrote counts as no table, if it no longer fits."""
    try:
        data = json.loads(text or "")
        return (
            codec.decode(HostTable, data)
            if data["role"] == "host"
            else codec.decode(GuestTable, data)
        )
    except codec.DAMAGE:
        return None


def write(table: HostTable | GuestTable) -> str:
    return compact(codec.encode(table))


@dataclass(frozen=True)
class Batch:
    state: str
    inbox: Sequence[Sequence[str]] = ()
    """Each with its sender's key."""
    has_news: bool = False
    """The game or the table has changed since the last batch."""
    key: str = ""
    """Its own public one."""


class Relayed(NamedTuple):
    state: str | None
    outbox: list[tuple[str, str, bool]]
    """A recipient, a message, and whether to send it even if it is the same as the last."""
    is_called: bool = False
    is_acting: bool = False


def _as_host(
    table: HostTable, batch: Batch, history: History, chance: Random
) -> tuple[History, Relayed]:
    table.invitation = replace(table.invitation, host_key=batch.key)
    host = HostLoop(table, history, chance)
    for phone, text in batch.inbox:
        host.hear(phone, text)
    outbox = host.words(batch.has_news or host.history is not history)
    return host.history, Relayed(write(table), outbox)


def _as_guest(table: GuestTable, batch: Batch, history: History) -> tuple[History, Relayed]:
    guest = GuestLoop(table, history)
    for _, text in batch.inbox:
        guest.hear(text)
    outbox = [(HOST, guest.hello(), False)]
    return guest.history, Relayed(write(table), outbox, table.is_called, table.act is not None)


def step(batch: Batch, history: History, chance: Random) -> tuple[History, Relayed]:
    table = read(batch.state)
    with tables.serving(house.ruleset(history.game.rules)):
        if isinstance(table, HostTable):
            return _as_host(table, batch, history, chance)
        return _as_guest(table, batch, history) if table else (history, Relayed(None, []))
