"""An open table: its invitation, and the phones that have answered it."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import typed
from calculators.base.errors import RefusedError
from calculators.forms.query import Field
from calculators.live import syncing
from calculators.live.host import HostTable, Seat
from calculators.live.messages import LINK_FIELD
from calculators.live.syncing import Exchange
from calculators.play import captures
from calculators.play.model import Game
from calculators.screens.online import tables
from calculators.screens.shell.buttons import button
from calculators.screens.shell.effects import FIGHT_PAGE
from calculators.screens.shell.pieces import Choices, by_id
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session

_NEWCOMER, _SPECTATOR = "+", "tv"


class PhoneLine(NamedTuple):
    key: str
    name: str
    status: str
    is_present: bool
    plays: str
    """The name of its trainer."""
    part: Field
    parts: Choices
    """For one that is not accepted. The first is the likeliest."""


class PhonesView(NamedTuple):
    status: str
    link: str
    phones: list[PhoneLine]
    removed: list[PhoneLine]
    behind: list[str]
    """The names of those out of reach, whose team has changed here since."""


def _parts(game: Game, table: HostTable, seat: Seat) -> Choices:
    party, own = by_id(captures.party(game)), {}
    if seat.trainer and seat.trainer not in game.trainers:
        own = {seat.trainer: f"{seat.trainer_name or seat.name}, avec son équipe"}
    for other in table.seats.values():
        if other.played in party:
            party[other.played] += f" (déjà joué par {table.name_of(other)})"
    namesake = (id for id, name in party.items() if typed.key(name) == typed.key(seat.name))
    likely = seat.trainer if seat.trainer in party else next(namesake, "")
    first = own or ({likely: party[likely]} if likely else {})
    has_come_with_one = own and seat.status == "waiting"
    newcomer = {} if has_come_with_one else {_NEWCOMER: "Un dresseur à créer sur ce téléphone"}
    return first | newcomer | party | {_SPECTATOR: "Spectateur"}


@dataclass(kw_only=True)
class PhonesPanel(Panel):
    name = "online-phones"

    def _table(self, session: Session) -> HostTable:
        table = tables.hosted(session.line)
        if table is None or not table.is_open:
            raise RefusedError("no-table")
        return table

    def check(self, session: Session) -> None:
        self._table(session)

    def _part(self, key: str) -> Field:
        return self.form[f"role_{key.encode().hex()[:24]}"]

    def _seat(self, table: HostTable, key: str) -> Seat:
        if key not in table.seats:
            raise RefusedError("no-phone")
        return table.seats[key]

    @button("accept-phone", is_timeless=True)
    def accept(self, session: Session, key: str) -> None:
        table = tables.hosted_to_change(session)
        seat = self._seat(table, key)
        if seat.is_accepted:
            return
        parts = _parts(session.game, table, seat)
        part = self._part(key).choice(parts, default=next(iter(parts)))
        seat.status = "spectator" if part == _SPECTATOR else "player"
        seat.trainer = "" if part in (_NEWCOMER, _SPECTATOR) else part
        seat.team, seat.exchange = "", Exchange()
        self.form = self.form.set(self._part(key).name, None)
        seat.is_awaited = seat.trainer not in session.game.trainers
        session.history = syncing.holdings(session.history).history
        tables.store(session, table)

    @button("remove-phone", is_timeless=True)
    def remove(self, session: Session, key: str) -> None:
        table = tables.hosted_to_change(session)
        seat = self._seat(table, key)
        seat.status, seat.exchange = "removed", Exchange()
        tables.store(session, table)

    @button("close-table")
    def close(self, session: Session) -> None:
        table = tables.hosted_to_change(session)
        table.is_open = False
        table.seats = {key: seat for key, seat in table.seats.items() if seat.status != "waiting"}
        tables.store(session, table)
        session.abandon()

    def _line(self, session: Session, key: str, seat: Seat) -> PhoneLine:
        table, trainer = self._table(session), session.game.trainers.get(seat.played)
        parts = {} if seat.is_accepted else _parts(session.game, table, seat)
        name, is_present = table.name_of(seat), key in session.line.present
        plays = trainer.name if trainer else ""
        return PhoneLine(key, name, seat.status, is_present, plays, self._part(key), parts)

    def _behind(self, session: Session, table: HostTable) -> list[str]:
        held = syncing.holdings(session.history, may_stamp=False)
        absent = table.absent(session.line.present)
        behind = (each for each in absent if each.team != held.digest("team", each.played))
        return [table.name_of(each) for each in behind]

    def view(self, session: Session) -> PhonesView:
        table, site = self._table(session), session.line.served_site or session.site
        lines = [self._line(session, key, seat) for key, seat in table.seats.items()]
        link = f"{site}{FIGHT_PAGE}#{LINK_FIELD}={table.invitation.code}"
        return PhonesView(
            session.line.status,
            link if table.invitation.host_key else "",
            [each for each in lines if each.status != "removed"],
            [each for each in lines if each.status == "removed"],
            self._behind(session, table),
        )
