"""An offer that takes a choice: its target, then its dice or its amount."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base.errors import RefusedError
from calculators.forms.query import Field
from calculators.live.offers import OfferedPlay, Pick
from calculators.screens.online import acting, tables
from calculators.screens.online.acting import ThrowFields
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session

OTHERS = "autres"
"""In the place of an offer's key: the list of the rarer ones."""
_RARER = ("item", "give-way", "form")


def rarer(offers: list[OfferedPlay]) -> list[OfferedPlay]:
    return [each for each in offers if each.kind in _RARER]


class ChoiceView(NamedTuple):
    offer: OfferedPlay | None
    others: list[OfferedPlay]
    chosen: Pick | None = None
    throws: tuple[ThrowFields, ...] = ()
    amount: Field | None = None
    is_given: bool = False


@dataclass(kw_only=True)
class ChoicePanel(Panel):
    name = "online-choice"
    is_docked = True

    pick: str = ""

    def _turn(self, session: Session) -> str:
        """Its dice are kept for this turn alone."""
        table = tables.joined(session.line)
        if table is None or table.word is None:
            raise RefusedError("no-table")
        sight = table.word.sight
        return f"{table.word.receipt.number} {sight.actor} {sight.table and sight.table.round}"

    def prepare(self, session: Session) -> None:
        self.origin = self._turn(session)
        super().prepare(session)

    def check(self, session: Session) -> None:
        if self.origin != self._turn(session):
            raise RefusedError("stale")
        if self.id != OTHERS:
            acting.offer(session, self.id)
        elif not rarer(acting.offered(tables.joined(session.line))):
            raise RefusedError("stale")

    @button("choose-pick")
    def choose(self, session: Session, id: str) -> None:
        offer = acting.offer(session, self.id)
        if id:
            chosen = acting.pick(offer, id)
            if offer.kind not in ("attack", "item"):
                acting.send(session, offer, chosen, self.form)
        self.pick = id

    @button("send-act")
    def send(self, session: Session) -> None:
        offer = acting.offer(session, self.id)
        acting.send(session, offer, acting.pick(offer, self.pick), self.form)

    def view(self, session: Session) -> ChoiceView:
        if self.id == OTHERS:
            return ChoiceView(None, rarer(acting.offered(tables.joined(session.line))))
        offer = acting.offer(session, self.id)
        chosen = next((each for each in offer.picks if each.id == self.pick), None)
        if chosen is None or offer.kind not in ("attack", "item"):
            return ChoiceView(offer, [])
        throws = acting.fields(chosen, self.form)
        needed = [each for each in throws if not each.throw.spared_by]
        return ChoiceView(
            offer,
            [],
            chosen,
            tuple(throws),
            self.form[acting.AMOUNT] if offer.kind == "item" and offer.figure is not None else None,
            all(each.is_given for each in needed),
        )
