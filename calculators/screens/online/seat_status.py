"""Whose turn it is, what came of this phone's last act, and whether it is in touch."""

from typing import NamedTuple

from calculators.base.errors import RefusedError
from calculators.live.guest import GuestTable
from calculators.live.messages import Receipt
from calculators.play.events import Event
from calculators.rendering.refusals import worded


class SeatStatus(NamedTuple):
    status: str
    phase: str
    """`waiting`, `none`, `set-up`, `fight` or `over`."""
    round: int = 0
    active: str = ""
    actor: str = ""
    """This phone's Pokémon that the fight is waiting for."""
    is_acting: bool = False
    is_played: bool = False
    refusal: str = ""
    latest: tuple[Event, ...] = ()


def _refusal(receipt: Receipt | None) -> str:
    if receipt is None or not receipt.refusal:
        return ""
    try:
        return str(worded(RefusedError(receipt.refusal, **receipt.facts)))
    except (LookupError, TypeError):
        # The GM's site is of another release.
        return "Le MJ ne peut pas la jouer."


def view(table: GuestTable, status: str) -> SeatStatus:
    if table.word is None:
        return SeatStatus(status, "waiting")
    sight, seen = table.word.sight, table.word.sight.table
    shown = SeatStatus(
        status,
        "set-up" if sight.is_setting_up else "none",
        actor=sight.actor,
        is_acting=table.act is not None,
        is_played=table.receipt is not None and not table.receipt.refusal,
        refusal=_refusal(table.receipt),
    )
    if seen is None:
        return shown
    return shown._replace(
        phase="over" if seen.is_over else "fight",
        round=seen.round,
        active=next((each.name for each in seen.field if each.is_active), ""),
        latest=tuple(seen.log[-1]) if seen.log else (),
    )
