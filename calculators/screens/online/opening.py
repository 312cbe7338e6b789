"""Opening a live table, on the relay of the GM's choice."""

from base64 import urlsafe_b64encode
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from calculators.base import french, relays
from calculators.forms.query import Field, Query
from calculators.live.host import HostTable
from calculators.live.messages import Invitation
from calculators.rendering import on_site
from calculators.screens.online import tables
from calculators.screens.online.phones import PhonesPanel
from calculators.screens.shell.buttons import button
from calculators.screens.shell.effects import CheckRelay
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session

_SECRET_BYTES = 32
_LONGEST_CREDENTIAL = 200
_OWN_MACHINE = ("localhost", "127.0.0.1", "::1")


class OpeningView(NamedTuple):
    relay: Field
    user: Field
    password: Field
    finding: str
    known_phones: int | None
    """None if no table was ever opened."""
    is_moving: bool
    """Those phones look for it on another relay."""
    is_guest: bool
    is_forgetting: bool


@dataclass(kw_only=True)
class OpeningPanel(Panel):
    name = "online-opening"

    finding: str = ""
    """Of the last check, or `checking`."""
    is_forgetting: bool = False

    relay = Box("relais")
    user = Box("identifiant")
    password = Box("mot_de_passe")

    def prepare(self, session: Session) -> None:
        if known := tables.hosted(session.line):
            last = known.invitation
            self.relay, self.user, self.password = last.relay, last.user, last.password
        else:
            self.relay = session.line.served_relay or on_site.table("reglages").relay
        super().prepare(session)

    def follow(self, session: Session, drawn: Query) -> None:
        if self.form.differences(drawn):
            self.finding = ""

    def _typed(self, session: Session) -> CheckRelay:
        address = self.relay.raw.strip()
        if problem := relays.problem_with(address):
            raise self.relay.error(french.capitalised(problem))
        parts = urlsplit(address)
        is_elsewhere = parts.hostname not in _OWN_MACHINE
        if session.site.startswith("https:") and parts.scheme == "ws" and is_elsewhere:
            raise self.relay.error("Ce site est en https : il lui faut un relais en wss://.")
        user, password = (each.note(_LONGEST_CREDENTIAL) for each in (self.user, self.password))
        return CheckRelay(parts.geturl(), user, password)

    @button("check-relay")
    def check_relay(self, session: Session) -> None:
        session.effects.append(self._typed(session))
        self.finding = "checking"

    @button("relay-checked", is_timeless=True)
    def note_finding(
        self, session: Session, finding: Literal["ok", "unreachable", "refused", "mute", "no-echo"]
    ) -> None:
        if self.finding == "checking":
            self.finding = finding

    @button("host-table")
    def open(self, session: Session) -> None:
        access, known = self._typed(session), tables.hosted(session.line)
        if known:
            table = replace(
                known, is_open=True, invitation=replace(known.invitation, **access._asdict())
            )
        else:
            secret = urlsafe_b64encode(session.chance.randbytes(_SECRET_BYTES)).decode().rstrip("=")
            table = HostTable(Invitation(*access, secret))
        tables.store(session, table, is_new=known is None)
        session.abandon()
        session.show(PhonesPanel())

    @button("ask-to-forget")
    def ask_to_forget(self, session: Session) -> None:
        self.is_forgetting = True

    @button("forget-table")
    def forget(self, session: Session) -> None:
        self.is_forgetting = False
        tables.store(session, None)

    def view(self, session: Session) -> OpeningView:
        known = tables.hosted(session.line)
        phones = sum(each.is_accepted for each in known.seats.values()) if known else None
        typed = tuple(each.raw.strip() for each in (self.relay, self.user, self.password))
        last = known and (known.invitation.relay, known.invitation.user, known.invitation.password)
        return OpeningView(
            self.relay,
            self.user,
            self.password,
            self.finding,
            phones,
            bool(phones) and typed != last,
            tables.joined(session.line) is not None,
            self.is_forgetting,
        )
