"""What a player may do, under their thumb."""

from typing import NamedTuple

from calculators.forms.query import Query
from calculators.live.guest import GuestTable
from calculators.live.offers import OfferedPlay
from calculators.screens.online import acting, choosing
from calculators.screens.online.acting import ThrowFields


class SeatDock(NamedTuple):
    offers: dict[str, list[OfferedPlay]]
    """By kind."""
    roll: OfferedPlay | None
    throw: ThrowFields | None
    is_given: bool
    has_others: bool


def view(table: GuestTable, form: Query) -> SeatDock | None:
    offered, roll = acting.offered(table), acting.awaited_roll(table)
    if not offered or table.act:
        return None
    by_kind: dict[str, list[OfferedPlay]] = {}
    for each in offered:
        by_kind.setdefault(each.kind, []).append(each)
    throw = acting.fields(roll.picks[0], form)[0] if roll else None
    is_given = throw is not None and throw.is_given
    return SeatDock(by_kind, roll, throw, is_given, bool(choosing.rarer(offered)))
