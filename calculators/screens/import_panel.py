"""Receiving a link or a file: what it would change, and the questions that it raises."""

from dataclasses import replace

from calculators.base.errors import RefusedError
from calculators.play.model import Game
from calculators.rendering.refusals import worded
from calculators.saves import documents, links
from calculators.saves.fields import CAMPAIGN, TRAINER, id_of
from calculators.saves.history import History
from calculators.saves.merging import Merge
from calculators.saves.parcels import Parcel
from calculators.screens import campaign_panels, drafts
from calculators.screens.import_preview import ANSWER, THEIRS, Preview
from calculators.screens.session import SHOWN, TEAM_PAGE, Context, Panel, Session

_WANTED, _ALL, _KNOWN = "pour", "toutes", "connues"
_MERGES = "reunir"
"""Set once the person has asked to merge what looks like another campaign."""


def _offers(session: Session, parcel: Parcel) -> dict[str, list[str]]:
    """The teams that may be taken from a whole table's. The first offer is the usual one."""
    ids, (_, ledger) = parcel.subjects, session.history.stamped()
    known = [id for id in ids if ledger.has_team_of(id)]
    if session.scene.game.own in ids:
        known = [session.scene.game.own]
    offers = {_ALL: ids} | {id: [id] for id in ids}
    if len(known) in (0, len(ids)):
        return offers
    return {_KNOWN if known[1:] else known[0]: known} | offers


def _wanted(session: Session, parcel: Parcel) -> list[str]:
    offers = _offers(session, parcel)
    return offers.get(session.query[_WANTED].raw) or next(iter(offers.values()))


def _merge(session: Session, parcel: Parcel) -> Merge:
    query = session.query
    answers = {
        name.removeprefix(ANSWER): query[name].raw == THEIRS
        for name in query.names
        if name.startswith(ANSWER) and not query[name].blank
    }
    kept = parcel.concerning(_wanted(session, parcel)) if parcel.scope == "table" else parcel
    return Merge(session.history, kept, answers)


def _is_blank(game: Game) -> bool:
    return game == Game(name=game.name)


def _is_another_campaign(session: Session, parcel: Parcel) -> bool:
    """A whole game that has no trainer, Pokémon, scene or route in common with the open one."""
    game = session.scene.game
    ids = {id_of(key) for key in parcel.ledger.entries}
    own = (*game.trainers, *game.pokemon, *game.preparations, *game.routes)
    return parcel.scope == "game" and not _is_blank(game) and all(e.id not in ids for e in own)


def _context(session: Session) -> Context:
    context: Context = {"preview": None, "parcel": None, "problem": None, "link": ""}
    context["is_another_campaign"] = False
    if not session.payload:
        return context
    try:
        parcel = context["parcel"] = links.read_import(session.payload)
        if session.query[_MERGES].blank and _is_another_campaign(session, parcel):
            context["preview"] = Preview.of(Merge(History(), parcel, {}))
            context["is_another_campaign"] = True
        else:
            context["preview"] = Preview.of(_merge(session, parcel))
    except RefusedError as problem:
        return context | {"problem": worded(problem), "is_newer": problem.reason == "newer"}
    session.query = session.query.set(drafts.EDITED, 1 if context["preview"].has_news else "")
    if session.payload.startswith(f"{links.LINK_FIELD}="):
        context["link"] = f"{session.site}{TEAM_PAGE}#{session.payload}"
    offers = _offers(session, parcel) if parcel.scope == "table" and parcel.subjects[1:] else {}
    names = {_ALL: "Toutes", _KNOWN: "Celles que j’ai déjà"}
    return {
        **context,
        "campaign_name": parcel.name_of(CAMPAIGN),
        "offers": {key: names.get(key) or parcel.name_of(TRAINER + key) for key in offers},
        "is_blank": _is_blank(session.scene.game),
    }


def _answer_all(session: Session, argument: str) -> None:
    cause, _, answer = argument.partition(",")
    choices = _merge(session, links.read_import(session.payload)).choices.of(cause)
    session.query = session.query.updated({ANSWER + each.id: answer for each in choices})


def _merge_anyway(session: Session, argument: str) -> None:
    session.query = session.query.set(_MERGES, 1)


def _import(session: Session, argument: str) -> None:
    merge = _merge(session, links.read_import(session.payload))
    session.travel(lambda _: merge.applied())
    game = session.scene.game
    cards = (game.pokemon.get(id_of(key)) for key in merge.parcel.ledger.entries)
    concerned = merge.parcel.subjects or [card.owner for card in cards if card]
    if concerned:
        session.query = session.query.set(
            SHOWN, game.own if game.own in concerned else concerned[0]
        )


def _import_as_campaign(session: Session, argument: str) -> None:
    opened = replace(Merge(History(), links.read_import(session.payload), {}).applied(), undo=[])
    campaign_panels.start(session, documents.dump(opened)[1], opened.game.name)


PANEL = Panel(
    _context,
    buttons={
        "import": _import,
        "import-as-campaign": _import_as_campaign,
        "merge-anyway": _merge_anyway,
        "answer-all": _answer_all,
    },
)
