"""Prepared scenes, and the PNJ generator."""

from dataclasses import replace

from calculators.base import limits
from calculators.base.errors import InputError, RefusedError
from calculators.data import tables
from calculators.forms import species_field
from calculators.forms.query import Query
from calculators.play import campaign, captures, studies
from calculators.play.commands import Command
from calculators.play.model import Preparation, Trainer
from calculators.play.scene import Scene, new_id
from calculators.play.team import cards, npc_teams, species
from calculators.screens import rebasing
from calculators.screens.session import FIGHT_PAGE, PREPARED, WILD, Context, Panel, Session, does

USUAL_LEVEL, USUAL_SIZE, LARGEST_TEAM = 2, 3, 6


def _current(session: Session) -> Preparation:
    return campaign.preparation(session.scene.game, session.query[PREPARED].raw)


def in_view(session: Session) -> Context:
    scene, game = session.scene, session.scene.game
    if session.query[PREPARED].raw not in game.preparations:
        return {"prepared": None}
    prepared = _current(session)
    npc = campaign.npc_of(game, prepared)
    return {
        "prepared": prepared,
        "npc": npc,
        "opponents": (scene.team(npc) if npc else []) + [scene.find(e.id) for e in prepared.wild],
        "study": studies.of_preparation(game, prepared) if session.query["vue"].blank else None,
        "has_party": bool(captures.party(game)),
    }


def _save(session: Session, prepared: Preparation, *first: Command) -> None:
    session.do(*first, Command.of(campaign.save_preparation, prepared))
    session.query = session.query.set(PREPARED, prepared.id)


def _view(session: Session, id: str) -> None:
    session.query = session.query.set(PREPARED, id).set(WILD)


def _new(session: Session, argument: str) -> None:
    name = f"Scène {len(session.scene.game.preparations) + 1}"
    _save(session, Preparation(new_id(session.chance), name))


def _copy(session: Session, argument: str) -> None:
    prepared = _current(session)
    wild = [replace(each, id=new_id(session.chance)) for each in prepared.wild]
    name = f"{prepared.name[: limits.NAME_LENGTH - 8]} (copie)"
    _save(session, replace(prepared, id=new_id(session.chance), name=name, wild=wild))


def _add_wild(session: Session, name: str) -> None:
    prepared = _current(session)
    pokemon = species.wild(species_field.chosen(session.query[WILD], name), session.chance)
    _save(session, replace(prepared, wild=[*prepared.wild, pokemon]))
    session.query = session.query.set(WILD)


def _remove_wild(session: Session, id: str) -> None:
    prepared = _current(session)
    _save(session, replace(prepared, wild=[each for each in prepared.wild if each.id != id]))


def _launch(session: Session, id: str) -> None:
    if not session.query[WILD].blank and session.query[PREPARED].raw == id:
        _add_wild(session, species_field.read(session.query[WILD]).name)
    wild_ids = [new_id(session.chance) for _ in campaign.preparation(session.scene.game, id).wild]
    session.open_fight(Command.of(campaign.launch, id, wild_ids))
    session.query, session.go_to = session.query.set(PREPARED), FIGHT_PAGE


def _fields(scene: Scene, id: str) -> Query:
    each = campaign.preparation(scene.game, id)
    npc = campaign.npc_of(scene.game, each)
    return Query().updated(
        {
            "nom": each.name,
            "pnj": npc and npc.id,
            "engages": each.npc_on_field,
            "paysage": each.landscape,
            "climat": each.weather,
            "clos": 1 if each.closed else None,
            "places": each.room,
            "notes": each.notes,
        }
    )


def _save_details(session: Session, argument: str) -> None:
    query = rebasing.merged(session, _fields)
    if query["nom"].blank:
        raise query["nom"].error("Donnez un nom à cette scène.")
    edited = replace(
        campaign.preparation(session.scene.game, session.subject),
        name=query["nom"].text(),
        npc=query["pnj"].raw or None,
        npc_on_field=query["engages"].integer(1, limits.OPPONENTS, default=1),
        landscape=query["paysage"].text(),
        weather=query["climat"].text(),
        closed=query["clos"].flag(),
        room=query["places"].count(limits.COMBATANTS),
        notes=query["notes"].note(),
    )
    _save(session, edited)


def _wish(query: Query) -> npc_teams.Wish:
    return npc_teams.Wish(
        query["type"].choice(tables.types().names, default=""),
        query["niveau"].integer(limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL, USUAL_LEVEL),
        query["taille"].integer(1, LARGEST_TEAM, USUAL_SIZE),
        query["mega"].flag(),
    )


def _npc_form(session: Session) -> Context:
    usual = {"usual_level": USUAL_LEVEL, "usual_size": USUAL_SIZE, "largest": LARGEST_TEAM}
    try:
        wish = _wish(session.query)
        return {**usual, "wish": wish, "outlook": npc_teams.outlook(wish)}
    except (InputError, RefusedError):
        # The form stays open, and its button says what is wrong.
        return {**usual, "outlook": None}


def _generate(session: Session, argument: str) -> None:
    """A PNJ with a team, for the scene in view or else in a new one."""
    query, chance = session.query, session.chance
    team = npc_teams.team(_wish(query), chance)
    if not team:
        raise RefusedError("no-species")
    npc = Trainer(new_id(chance), query["nom"].text() or "Rival", medium=True, is_npc=True)
    prepared = Preparation(new_id(chance), npc.name) if query[PREPARED].blank else _current(session)
    hired = [
        Command.of(cards.add_trainer, npc),
        *(Command.of(cards.add_pokemon, npc.id, each) for each in team),
    ]
    _save(session, replace(prepared, npc=npc.id), *hired)


def _details(session: Session) -> Context:
    return {"edited": campaign.preparation(session.scene.game, session.subject)}


PANELS = {
    "preparation": Panel(
        _details,
        _fields,
        {
            "view-preparation": _view,
            "new-preparation": _new,
            "copy-preparation": _copy,
            "remove-preparation": does(lambda id: Command.of(campaign.remove_preparation, id)),
            "save-preparation": _save_details,
            "prepare-wild": _add_wild,
            "unprepare": _remove_wild,
            "launch": _launch,
        },
    ),
    "npc": Panel(_npc_form, buttons={"generate": _generate}),
}
