"""Export, and sending a team or all the players' teams."""

from dataclasses import replace

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play import captures
from calculators.saves import links, parcels
from calculators.saves.parcels import Parcel
from calculators.screens.session import TEAM_PAGE, Context, Panel, Session

EVERYONE = "resultats"
"""In the place of an id: every player's team."""


def _exported(session: Session) -> str:
    session.history, ledger = session.history.stamped()
    return parcels.export(session.history, ledger)


def _export(session: Session, argument: str) -> None:
    session.download, session.is_backup = _exported(session), True
    session.file_name = session.scene.game.name


def _mark_exported(session: Session, revision: str) -> None:
    """The page presses this once the file is safe. The game may have moved on meanwhile."""
    if revision == str(session.history.revision):
        history = session.history.revised()
        session.history = replace(history, exported=history.revision)


def _report_failure(session: Session, argument: str) -> None:
    raise RefusedError("not-exported")


def _as_text(session: Session) -> Context:
    return {"exported": _exported(session)}


def _parcel(session: Session) -> Parcel:
    session.history, ledger = session.history.stamped()
    if session.subject != EVERYONE:
        return parcels.of_subject(ledger, session.subject)
    return parcels.of_trainers(ledger, [t.id for t in captures.party(session.scene.game)], "table")


def _name(session: Session, parcel: Parcel) -> str:
    if parcel.scope == "pokemon":
        return session.scene.find(session.subject).name
    if parcel.scope == "team":
        return session.scene.trainer(session.subject).name
    return f"équipes {session.scene.game.name}"


def _share(session: Session) -> Context:
    parcel = _parcel(session)
    page, fragment = f"{session.site}{TEAM_PAGE}#", links.link_fragment(parcel)
    is_short = len(page + fragment) < limits.LINK_LENGTH
    return {
        "scope": parcel.scope,
        "sent": _name(session, parcel),
        "link": page + fragment,
        "codes": [page + each for each in ([fragment] if is_short else links.pieces(fragment))],
    }


def _send_file(session: Session, argument: str) -> None:
    parcel = _parcel(session)
    session.download, session.file_name = parcels.write(parcel), _name(session, parcel)


PANELS = {
    "backup": Panel(
        _as_text,
        buttons={"export": _export, "exported": _mark_exported, "not-exported": _report_failure},
    ),
    "carry": Panel(_as_text),
    "share": Panel(_share, buttons={"send-file": _send_file}),
}
