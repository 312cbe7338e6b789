"""What every page of a live table says about it, when there is something to say."""

from dataclasses import replace
from typing import NamedTuple

from calculators.base.errors import RefusedError
from calculators.live import host, rights
from calculators.live.guest import GuestTable
from calculators.live.news import Tiding
from calculators.play.model import Game
from calculators.saves import parcels
from calculators.screens.exchange import receive
from calculators.screens.fight.aftermath import AftermathScreen
from calculators.screens.fight.battle import BattleScreen
from calculators.screens.live import entrance
from calculators.screens.online import tables
from calculators.screens.online.seat import SeatScreen
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.screen import Subpage
from calculators.screens.shell.session import Session
from calculators.screens.team.home import TeamScreen


class NoticesView(NamedTuple):
    status: str
    is_host: bool
    is_accepted: bool = True
    is_open: bool = True
    waiting: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    present: int | None = None
    """None on a page that has no room to spare for good news."""
    disputes: tuple[tuple[str, str], ...] = ()
    """For each, its key and whose it is."""
    too_large: tuple[str, ...] = ()
    set_aside: tuple[str, ...] = ()
    copied: str = ""
    """`team`, `page` or `rules`, on a screen whose edits would stay on this phone."""
    is_in_a_fight: bool = False
    waits_for_gm: bool = False
    has_lost_trainer: bool = False
    hides_table: bool = False
    may_show_table: bool = False
    tidings: tuple[Tiding, ...] = ()
    claimants: tuple[str, ...] = ()
    """The disputes that are about taking a Pokémon back."""


def _still_true(game: Game, table: GuestTable) -> tuple[Tiding, ...]:
    """A Pokémon that has come may have been traded or released on this phone since."""
    held = {each.name for each in game.owned_by(table.word.trainer)} if table.word else ()
    return tuple(each for each in table.tidings if each.kind != "came" or each.name in held)


def _for_a_guest(game: Game, table: GuestTable, status: str, is_at_seat: bool) -> NoticesView:
    """The fight page has a status of its own, which tells of the line."""
    word = table.word if table.is_open else None
    return NoticesView(
        "online" if is_at_seat else status,
        False,
        is_at_seat or table.word is not None,
        table.is_open,
        disputes=tuple((part, "") for part in table.disputes),
        is_in_a_fight=not is_at_seat and table.is_fighting and bool(word and word.trainer),
        waits_for_gm=word is not None and word.is_disputed,
        has_lost_trainer=word is not None and word.has_lost_trainer,
        tidings=() if is_at_seat and table.is_fighting else _still_true(game, table),
    )


def hides_table(session: Session, table: GuestTable) -> bool:
    """A fight that a phone began before it sat down comes first, and so does its aftermath."""
    fight = session.game.fight
    if fight is None or not table.is_open:
        return False
    is_in_view = isinstance(session.state.main, BattleScreen | AftermathScreen)
    is_wrapping_up = is_in_view and table.word is not None
    return not fight.over or bool(fight.prompts) or is_wrapping_up


def _copied(session: Session, table: GuestTable) -> str:
    main, word, game = session.state.main, table.word, session.game
    if isinstance(main, TeamScreen) and word and word.trainer and main.shown in game.trainers:
        is_own = main.shown == word.trainer or main.shown in entrance.left_by_trades(session)
        return "" if is_own else "team"
    if main.name == "page" and isinstance(main, Subpage) and main.id in game.pages:
        return "page" if game.pages[main.id].is_shared else ""
    return "rules" if main.name.startswith("rule") else ""


def view(session: Session) -> NoticesView | None:
    line, state = session.line, session.state
    if state.panel and not state.panel.is_docked:
        return None
    if joined := tables.joined(line):
        shown = _for_a_guest(session.game, joined, line.status, isinstance(state.main, SeatScreen))
        return shown._replace(
            copied=_copied(session, joined),
            hides_table=hides_table(session, joined),
            may_show_table=isinstance(state.main, AftermathScreen),
        )
    table = tables.hosted(line)
    if table is None or not table.is_open:
        return None
    seats, is_calm = table.seats.items(), not host.is_fighting(session.game)
    accepted = [key for key, seat in seats if seat.is_accepted]
    name = table.name_of
    return NoticesView(
        line.status,
        True,
        waiting=tuple(name(seat) for _, seat in seats if seat.status == "waiting"),
        absent=tuple(map(name, table.absent(line.present))),
        present=sum(key in line.present for key in accepted)
        if state.main.name == "campaign"
        else None,
        disputes=tuple(
            (key, name(seat)) for key, seat in seats if seat.exchange.dispute and is_calm
        ),
        set_aside=tuple(name(seat) for _, seat in seats if seat.is_set_aside and seat.played),
        too_large=tuple(table.too_large),
        claimants=tuple(key for key, seat in seats if seat.is_taking_back),
    )


@shared_button("settle-dispute")
def settle(session: Session, key: str) -> None:
    hosted, joined = tables.hosted(session.line), tables.joined(session.line)
    exchanges = {k: seat.exchange for k, seat in hosted.seats.items()} if hosted else {}
    exchanges |= {str(part): each for part, each in joined.exchanges.items()} if joined else {}
    if key not in exchanges or not exchanges[key].dispute:
        raise RefusedError("no-phone")
    receive.open_link(session, exchanges[key].dispute)


@shared_button("refuse-return")
def refuse_return(session: Session, key: str) -> None:
    table = tables.hosted_to_change(session)
    seat = table.seats.get(key)
    if seat is None or not seat.exchange.dispute:
        raise RefusedError("no-phone")
    parcel, seat.exchange.dispute = parcels.read(seat.exchange.dispute), ""
    session.history = rights.refusing_returns(session.history, parcel, seat.trainer)
    tables.store(session, table)


@shared_button("tidings-read", is_timeless=True)
def note_read(session: Session) -> None:
    if table := tables.joined(session.line):
        tables.store(session, replace(table, tidings=[]))


@shared_button("show-seat")
def show_seat(session: Session) -> None:
    if tables.joined(session.line) and isinstance(session.state.main, AftermathScreen):
        session.state.main = SeatScreen()


@shared_button("leave-table")
def leave(session: Session) -> None:
    if tables.joined(session.line):
        tables.store(session, None)
        session.abandon()
