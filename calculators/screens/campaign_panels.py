"""The campaign page: the party at a glance, what is prepared, and the other campaigns."""

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.forms.query import Query
from calculators.play import campaign, captures
from calculators.play.commands import Command
from calculators.play.scene import Scene, new_id
from calculators.screens import preparation_panels, rebasing
from calculators.screens.session import Context, Panel, Session

LINK = "vue=campagnes"
"""The fragment that opens their list."""


def _main(session: Session) -> Context:
    scene = session.scene
    party = [(each, scene.team(each)) for each in captures.party(scene.game)]
    names = {each.id: each.name for each in scene.game.trainers if each.is_npc}
    return {"party": party, "npc_names": names} | preparation_panels.in_view(session)


def _fields(scene: Scene, id: str) -> Query:
    return Query().set("nom", scene.game.name)


def _rename(session: Session, argument: str) -> None:
    if (name := rebasing.merged(session, _fields)["nom"].text()) == session.scene.game.name:
        return session.abandon()
    return session.do(Command.of(campaign.name_campaign, name))


def _leave_for(session: Session, id: str, *content: str) -> None:
    if not session.shelf.is_stored:
        raise RefusedError("not-stored")
    if session.query["vue"].raw == "campaigns":
        _rename(session, "")
    session.abandon()
    session.storage_order = ["open", id, *content]


def start(session: Session, *content: str) -> None:
    """Another campaign: empty, or with this save and this name."""
    if len(session.shelf.names) >= limits.CAMPAIGNS:
        raise RefusedError("limit-campaigns", most=limits.CAMPAIGNS)
    _leave_for(session, new_id(session.chance), *content)


def _open(session: Session, id: str) -> None:
    session.shelf.name(id)
    _leave_for(session, id)


def _to_remove(session: Session) -> Context:
    return {"removed": session.shelf.name(session.subject)}


def _remove(session: Session, argument: str) -> None:
    id = session.subject
    if session.query["vue"].raw != "remove-campaign":
        raise RefusedError("bad-command")
    session.shelf.name(id)
    session.abandon()
    if id != session.shelf.current:
        session.show("campaigns", "", rebasing.opened(_fields(session.scene, "")))
    session.storage_order = ["remove", id]


MAIN = Panel(_main)
PANELS = {
    "campaigns": Panel(
        fields=_fields,
        buttons={
            "rename-campaign": _rename,
            "open-campaign": _open,
            "new-campaign": lambda session, _: start(session),
        },
    ),
    "remove-campaign": Panel(_to_remove, buttons={"remove-campaign": _remove}),
}
