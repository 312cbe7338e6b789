"""From an offer, a choice and some dice to the act that is sent to the GM's device."""

from dataclasses import replace
from typing import NamedTuple

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.forms import throw
from calculators.forms.query import Field, Query
from calculators.live.guest import GuestTable
from calculators.live.messages import Act
from calculators.live.offers import AskedRoll, OfferedPlay, Pick
from calculators.rules.dice import Sum
from calculators.screens.online import tables
from calculators.screens.shell.session import Session

AMOUNT = "montant"


class ThrowFields(NamedTuple):
    throw: AskedRoll
    dice: list[Field]
    total: Field
    roll: Sum | None
    """None unless its total may be given."""

    @property
    def is_given(self) -> bool:
        return not self.total.blank or not any(die.blank for die in self.dice)


def offered(table: GuestTable | None) -> list[OfferedPlay]:
    return table.word.sight.offers if table and table.word and table.is_open else []


def awaited_roll(table: GuestTable) -> OfferedPlay | None:
    return next((each for each in offered(table) if each.kind in ("roll", "initiative")), None)


def offer(session: Session, key: str) -> OfferedPlay:
    table = tables.joined(session.line)
    if table and table.act:
        raise RefusedError("act-pending")
    for each in offered(table):
        if each.key == key and each.picks:
            return each
    raise RefusedError("stale")


def pick(offer: OfferedPlay, id: str) -> Pick:
    for each in offer.picks:
        if each.id == id:
            return each
    raise RefusedError("stale")


def fields(chosen: Pick, form: Query) -> list[ThrowFields]:
    """A total's field is named after its number of dice, so that it never counts for another."""
    return [
        ThrowFields(
            each,
            form.each(throw.PREFIX + each.key, each.count)[: min(each.count, limits.DICE)],
            form[f"{throw.PREFIX}total_{each.key}_{each.count}"],
            Sum(each.count, each.modifier) if each.takes_total else None,
        )
        for each in chosen.throws
    ]


def _amount(offer: OfferedPlay, form: Query) -> int:
    if offer.kind != "item" or offer.figure is None:
        return 0
    if form[AMOUNT].blank and not offer.figure:
        raise form[AMOUNT].error("Combien de PV cet objet rend-il ? Les règles ne le disent pas.")
    return form[AMOUNT].integer(1, limits.FIGURE, default=offer.figure)


def send(session: Session, offer: OfferedPlay, chosen: Pick, form: Query) -> None:
    table = tables.joined(session.line)
    if table is None or table.word is None:
        raise RefusedError("no-table")
    dice, totals = {}, {}
    for each, faces, total, roll in fields(chosen, form):
        if (announced := throw.announced(total, faces, roll)) is not None:
            totals[each.key] = announced
        dice[each.key] = [face for die in faces if (face := die.die())]
    number, seen = table.word.receipt.number + 1, table.word.sight.digest
    act = Act(
        session.new_id(), number, seen, offer.key, chosen.id, dice, totals, _amount(offer, form)
    )
    tables.store(session, replace(table, act=act, receipt=None))
    session.abandon()
