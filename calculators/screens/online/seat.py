"""The fight page of a phone at a live table. It has the phone's view, and no fight of its own."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base.errors import RefusedError
from calculators.forms.query import Query
from calculators.live.guest import GuestTable
from calculators.screens.live import display
from calculators.screens.live.display import DisplayView
from calculators.screens.online import acting, seat_dock, seat_status, tables
from calculators.screens.online.choosing import ChoicePanel
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import MainScreen, ViewModel
from calculators.screens.shell.session import Session


class SeatView(NamedTuple):
    shown: DisplayView
    is_accepted: bool
    is_spectator: bool
    lacks_team: bool
    is_setting_up: bool


@dataclass(kw_only=True)
class SeatScreen(MainScreen):
    name = "online-seat"
    layout = "seat"

    asked: str = ""
    """The roll that its dice were typed for."""

    def _table(self, session: Session) -> GuestTable:
        if table := tables.joined(session.line):
            return table
        raise RefusedError("no-table")

    def follow_table(self, table: GuestTable) -> None:
        roll = acting.awaited_roll(table)
        asked = f"{table.word.receipt.number} {roll.key} {roll.name}" if roll and table.word else ""
        if asked != self.asked:
            self.asked, self.form = asked, Query()

    @button("take-offer")
    def take(self, session: Session, key: str) -> None:
        """At once, unless it takes a choice or some dice."""
        offer = acting.offer(session, key)
        [first, *others] = offer.picks
        is_asked_here = offer == acting.awaited_roll(self._table(session))
        if is_asked_here or not (others or first.id or first.throws):
            acting.send(session, offer, first, self.form)
        else:
            session.show(ChoicePanel(id=key, pick="" if others else first.id))

    @button("take-pick")
    def take_pick(self, session: Session, id: str, key: str) -> None:
        offer = acting.offer(session, key)
        acting.send(session, offer, acting.pick(offer, id), self.form)

    def status(self, session: Session) -> ViewModel:
        return seat_status.view(self._table(session), session.line.status)

    def dock(self, session: Session) -> ViewModel | None:
        return seat_dock.view(self._table(session), self.form)

    def view(self, session: Session) -> SeatView:
        word = self._table(session).word
        is_player = word is not None and not word.is_spectator
        return SeatView(
            display.view(word.sight.table if word else None),
            word is not None,
            word is not None and word.is_spectator,
            is_player and word is not None and not (word.trainer or word.has_lost_trainer),
            word is not None and word.sight.is_setting_up,
        )
