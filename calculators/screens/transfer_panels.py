"""Export, import, and sending as a link."""

from dataclasses import replace
from functools import partial

from calculators.play import merging, removal, saves
from calculators.play.saves import UnreadableError
from calculators.screens.session import Context, Panel, Session

TEAM_PAGE = "table/equipe/"


def _export(session: Session, argument: str) -> None:
    history = session.history
    session.download = saves.export(history.state)
    session.history = replace(history, revision=history.revision + 1, exported=history.revision + 1)


def _share(session: Session) -> Context:
    sent = merging.extract(session.scene, session.subject)
    return {
        "sent": sent.trainers[0],
        "link": f"{session.site}{TEAM_PAGE}#{saves.link_fragment(sent)}",
    }


def _preview(session: Session) -> Context:
    if not session.payload:
        return {"incoming": None, "problem": None}
    try:
        incoming = saves.read_import(session.payload)
    except UnreadableError as problem:
        return {"incoming": None, "problem": problem}
    return {
        "incoming": incoming,
        "problem": None,
        "novelty": partial(merging.novelty, session.scene),
        "takes_fight": merging.takes_fight(session.scene, incoming),
    }


def _import(session: Session, argument: str) -> None:
    incoming = saves.read_import(session.payload)
    session.do(lambda scene: merging.merge(scene, incoming))


PANELS = {
    "backup": Panel(
        lambda session: {"exported": saves.export(session.history.state)},
        buttons={"export": _export, "wipe": lambda session, _: session.do(removal.wipe)},
    ),
    "share": Panel(_share),
    "import": Panel(_preview, buttons={"import": _import}),
}
