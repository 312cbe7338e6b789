"""What the other screens ask of these."""

from calculators.base.errors import RefusedError
from calculators.live import host, syncing
from calculators.live.host import HostTable
from calculators.live.messages import Invitation
from calculators.saves.history import History
from calculators.screens.live import display
from calculators.screens.live.display import DisplayView
from calculators.screens.online import choosing, leaving, notices, tables
from calculators.screens.online.joining import JoinPanel
from calculators.screens.online.opening import OpeningPanel
from calculators.screens.online.phones import PhonesPanel
from calculators.screens.online.seat import SeatScreen
from calculators.screens.shell.effects import FIGHT_PAGE, GoTo
from calculators.screens.shell.gestures import Chooser
from calculators.screens.shell.line import LiveLine
from calculators.screens.shell.screen import MainScreen, ViewModel
from calculators.screens.shell.session import Session

# Importing a module declares its screens.
MODULES = (choosing, leaving)


def is_open(line: LiveLine) -> bool:
    table = tables.hosted(line) or tables.joined(line)
    return table is not None and table.is_open


def is_guest(line: LiveLine) -> bool:
    return tables.joined(line) is not None and is_open(line)


def show_table(session: Session) -> None:
    table = tables.hosted(session.line)
    session.show(PhonesPanel() if table and table.is_open else OpeningPanel())


def show_invitation(session: Session, code: str) -> None:
    invitation = Invitation.of_code(code)
    hosted, joined = tables.hosted(session.line), tables.joined(session.line)
    if hosted and hosted.invitation.secret == invitation.secret:
        raise RefusedError("own-table")
    if joined and joined.invitation == invitation:
        session.effects.append(GoTo(FIGHT_PAGE))
    else:
        session.show(JoinPanel(code=code, origin=invitation.host_key))


def or_the_seat(usual: Chooser) -> Chooser:
    def choose(session: Session) -> MainScreen:
        table = tables.joined(session.line)
        if table is None or not table.is_open or notices.hides_table(session, table):
            return usual(session)
        session.state.trail = []
        shown = session.state.main
        seat = shown if isinstance(shown, SeatScreen) else SeatScreen()
        seat.follow_table(table)
        return seat

    return choose


def conclude(session: Session, before: History) -> ViewModel | None:
    """After the taps. Noting a change now spares the page a save that it did not make."""
    hosted, joined = tables.hosted(session.line), tables.joined(session.line)
    is_sent = (joined and joined.word) or (hosted and not host.is_fighting(session.game))
    if session.history is not before and is_sent and is_open(session.line):
        has_acted = session.state.acted_at == session.history.revision
        session.history = syncing.holdings(session.history).history
        if has_acted:
            session.state.acted_at = session.history.revision
    if hosted and not hosted.is_open and session.history is not before:
        _note_undone_captures(session, hosted)
    return notices.view(session)


def _note_undone_captures(session: Session, closed: HostTable) -> None:
    """An open table does so as it speaks to its phones."""
    table, held = tables.hosted_to_change(session), syncing.holdings(session.history, False)
    for seat in table.seats.values():
        if seat.played:
            seat.note_undone_captures(held)
    if table != closed:
        tables.store(session, table)


def for_display(line: LiveLine, local: DisplayView) -> DisplayView:
    table = tables.joined(line)
    if table is None or not table.is_open:
        return local
    shown = display.view(table.word.sight.table if table.word else None)
    return shown._replace(is_remote=True, is_cut_off=line.status != "online")


def other_players(line: LiveLine) -> dict[str, str]:
    table = tables.joined(line)
    return table.word.others if table and table.word else {}
