"""A wild Pokémon that the party has met: fighting it, luring it, catching it, or keeping it."""

import json
from dataclasses import replace

from calculators.base import limits
from calculators.base.errors import InputError
from calculators.data import pokedex, tables
from calculators.data.pokedex.entry import NO_SPECIES
from calculators.forms import berries, encounters, species_field
from calculators.forms.query import Query
from calculators.forms.species_change import SpeciesField
from calculators.play import campaign, captures
from calculators.play.commands import Command
from calculators.play.fight import roster
from calculators.play.model import Pokemon, Preparation
from calculators.play.scene import new_id
from calculators.play.team import bag, cards, species
from calculators.rules import behaviour, items
from calculators.rules import capture as capture_rules
from calculators.rules.forms import DAILY_KINDS
from calculators.screens import first_steps
from calculators.screens.session import FIGHT_PAGE, PREPARED, Context, Panel, Session

_HAS_MISSED = "rate"
_LURED = SpeciesField(lambda entry: {}, empties=("outre", _HAS_MISSED))


def wild_of(session: Session, query: Query) -> Pokemon:
    entry = species_field.read(query["espece"])
    wild = species.wild(entry, encounters.chance_for(entry, encounters.seed(query["graine"])))
    return replace(wild, id=new_id(session.chance))


def _is_among(wild: Pokemon, others: list[Pokemon]) -> bool:
    """A link followed twice brings no twin."""
    return any(replace(each, id=wild.id) == wild for each in others)


def _fight(session: Session, query: Query) -> None:
    wild, fight = wild_of(session, query), session.scene.game.fight
    commands = [Command.of(roster.join_as_guest, wild, "MJ")]
    if fight is None or fight.over:
        weather = query["climat"].choice(tables.climates(), default="")
        terrain = [Command.of(roster.set_terrain, False, 0, weather)] * bool(weather)
        session.open_fight(Command.of(campaign.open_fight_with_party), *terrain, *commands)
    elif not _is_among(wild, fight.guests):
        session.do(*commands)
    session.go_to = FIGHT_PAGE


def _keep(session: Session, query: Query) -> None:
    wild = wild_of(session, query)
    kept = [each for each in session.scene.game.preparations if _is_among(wild, each.wild)]
    prepared = Preparation(
        new_id(session.chance),
        f"{wild.name} sauvage"[: limits.NAME_LENGTH],
        wild=[wild],
        landscape=query["paysage"].text(),
        weather=query["climat"].choice(tables.climates(), default=""),
    )
    if not kept:
        session.do(Command.of(campaign.save_preparation, prepared))
    session.query = session.query.set(PREPARED, [*kept, prepared][0].id)


def _open_lure(session: Session, fields: str) -> None:
    given = encounters.new_seed(Query(), "", session.chance)
    query = Query.parse(fields)
    given = given.updated(
        {n: query[n].raw for n in ("espece", "graine", "climat", "dresseur") if query[n].raw}
    )
    session.show("lure", query["id"].raw, given)


def follow_link(session: Session, fragment: str) -> None:
    query = Query.parse(fragment)
    verb = query[encounters.LINK_FIELD].choice(("combattre", "appater", "garder"))
    if verb == "appater":
        return _open_lure(session, fragment)
    return _fight(session, query) if verb == "combattre" else _keep(session, query)


def _made_whole(session: Session, pokemon: Pokemon) -> Pokemon:
    """With any missing trait rolled, in case the steps that follow are left."""
    entry = species_field.known(Query().set("espece", pokemon.species)["espece"]) or NO_SPECIES
    base = pokedex.index().base_of(entry) if entry.name else entry
    rolled = base.roll_traits(session.chance)
    # The talent of a Méga is the form's, and goes with it.
    has_own_talent = pokemon.talent and (base is entry or entry.kind not in DAILY_KINDS)
    return replace(
        pokemon,
        nature=pokemon.nature or rolled["nature"],
        talent=pokemon.talent if has_own_talent else rolled["talent"],
        sex=pokemon.sex or rolled["sexe"],
    )


def _catch(session: Session, id: str, command: Command) -> None:
    before = session.scene.find(id).pokemon
    rolled = cards.changes(before, _made_whole(session, before))
    first = [Command.of(cards.edit_pokemon, id, rolled)] if rolled else []
    session.do(*first, command)


def capture(session: Session, argument: str) -> None:
    id, _, trainer_id = argument.partition(",")
    _catch(session, id, Command.of(captures.capture, id, trainer_id))
    first_steps.complete(session, id)


def _target(session: Session) -> Pokemon:
    return (
        session.scene.find(session.subject).pokemon
        if session.subject
        else wild_of(session, session.query)
    )


def _berries(query: Query) -> tuple[int, int]:
    return query["baies"].count(limits.BERRIES), query["baies_rares"].count(limits.BERRIES)


def _is_lured(session: Session, wild: Pokemon) -> bool:
    _, disposition, _ = campaign.behaviour(session.scene.game, wild.species) or (0, 0, 0)
    return session.query["outre"].flag() or capture_rules.takes_berries(disposition)


def _throw(session: Session, argument: str) -> None:
    query, wild = session.query, _target(session)
    if not _is_lured(session, wild):
        raise query["outre"].error("Hostile, il ne se laisse pas attirer par des baies.")
    [die], given = session.dice("de", 1), _berries(query)
    is_caught = captures.is_caught(wild, *given, die)
    whole = _made_whole(session, wild)
    command = Command.of(captures.lure, query["dresseur"].raw, whole, *given, die)
    if session.subject and is_caught:
        _catch(session, wild.id, command)
    else:
        session.do(command)
    if not is_caught:
        session.query = query.updated(
            {"de": [], "baies": [], "baies_rares": [], _HAS_MISSED: session.history.revision}
        )
    else:
        first_steps.complete(session, wild.id)


def _set_behaviour(session: Session, argument: str) -> None:
    session.do_in_place(Command.of(campaign.set_behaviour, *json.loads(argument)))


def _choose(session: Session, name: str) -> None:
    session.query = _LURED(session.query, name, session.chance)


def _follow(session: Session, drawn: Query, is_typing: bool) -> None:
    session.query = _LURED.follow(drawn, session.query, is_typing)


def _feed(session: Session, argument: str) -> None:
    session.query = berries.up_to_first_chance(session.query, _lure(session)["resistance"] or 0)


def _lure(session: Session) -> Context:
    game, query = session.scene.game, session.query
    party = captures.party(game)
    trainer = next(
        (t for t in party if t.id == (query["dresseur"].raw or game.own)), next(iter(party), None)
    )
    is_known = session.subject or species_field.known(query["espece"])
    context: Context = {"party": party, "trainer": trainer, "wild": None, "resistance": None}
    try:
        if not is_known:
            return context
        context["wild"] = wild = _target(session)
        context["steps"] = steps = campaign.behaviour(game, wild.species)
        kinds = (items.BERRY, items.RARE_BERRY, items.BALL)
        context["held"] = (
            trainer and trainer.bag and [bag.count(game, trainer, kind) for kind in kinds]
        )
        context["fight_roll"] = steps and behaviour.fight_roll(steps[2])
        context["has_missed"] = query[_HAS_MISSED].raw == str(session.history.revision)
        return context | {"resistance": captures.resistance(wild, *_berries(query))}
    except InputError as mistake:
        return context | {"error": mistake}


PANELS = {
    "lure": Panel(
        _lure,
        buttons={
            "lure": _open_lure,
            "lured": _choose,
            "feed": _feed,
            "roll-ball": _throw,
            "behaviour": _set_behaviour,
            "meet": follow_link,
            "fight-lured": lambda session, _: _fight(session, session.query),
        },
        follow=_follow,
    )
}
