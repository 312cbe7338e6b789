"""The guided path to a whole Pokémon: who it is, its traits, its moves."""

from dataclasses import replace

from calculators.base import typed
from calculators.base.errors import InputError
from calculators.data.pokedex.entry import NO_SPECIES
from calculators.forms import move_rows, species_field, traits
from calculators.forms.query import Query
from calculators.forms.species_change import SpeciesField
from calculators.play.commands import Command
from calculators.play.model import Pokemon, Trainer
from calculators.play.scene import new_id
from calculators.play.team import cards, species
from calculators.rules import forms
from calculators.screens import card_form, drafts, rebasing
from calculators.screens.session import Context, Panel, Session

STEP = "etape"
_WHO, _TRAITS, _MOVES = 1, 2, 3
_SPECIES = SpeciesField(traits.of_species, empties=("de", "nature", *move_rows.ROW))


def _step(query: Query) -> int:
    return min(max(typed.integer(query[STEP].raw) or _WHO, _WHO), _MOVES)


def _begin(session: Session, trainer_id: str) -> None:
    """For a starter: that of a new trainer, unless one is given."""
    fields = rebasing.opened(Query().set("dresseur", trainer_id))
    session.show("steps", "", fields.set(drafts.ORIGIN, trainer_id))


def complete(session: Session, id: str) -> None:
    """For one that has just been caught."""
    pokemon = session.scene.find(id).pokemon
    card = card_form.write(pokemon)
    entry = species_field.known(card["espece"]) or NO_SPECIES
    own = {n: card.values(n) for n in ("espece", "niveau", *traits.TRAITS, *move_rows.ROW)}
    fields = Query().updated(traits.of_species(entry) | own).set(STEP, _TRAITS)
    session.show("steps", id, rebasing.opened(fields))


def _follow(session: Session, drawn: Query, is_typing: bool) -> None:
    if _step(session.query) == _WHO:
        session.query = _SPECIES.follow(drawn, session.query, is_typing)
    else:
        session.query = traits.following_last_gesture(drawn, session.query)


def _choose(session: Session, name: str) -> None:
    session.query = _SPECIES(session.query, name, session.chance)


def _roll(session: Session, trait: str) -> None:
    query = session.query if trait else session.query.updated({n: [] for n in traits.TRAITS})
    session.query = traits.roll(query, trait, session.chance)


def _unsettled(query: Query) -> list[str]:
    found = traits.read(query)
    has_talents = not query["talents"].blank
    return [t for t in traits.TRAITS if found[t] is None and (t != "talent" or has_talents)]


def _check_starter(query: Query) -> None:
    entry = species_field.known(query["espece"])
    if entry and not forms.can_be_starter(entry.kind):
        hint = f" Choisissez plutôt {entry.turns_from}." if entry.turns_from else ""
        raise query["espece"].error(
            f"{entry.name} est une forme de combat : nous ne la proposons pas "
            f"comme Pokémon de départ (choix maison).{hint}"
        )


def _check_who(query: Query) -> None:
    if query["dresseur"].blank and not query["nom"].text():
        raise query["nom"].error("Donnez un nom à votre dresseur.")
    query["surnom"].text()
    species_field.read(query["espece"])
    _check_starter(query)


def _next(session: Session, argument: str) -> None:
    """Whatever is still open is rolled, and shown before going on."""
    query, step = session.query, _step(session.query)
    if step == _WHO:
        _check_who(query)
    elif unsettled := _unsettled(query):
        for trait in unsettled:
            session.query = traits.roll(session.query, trait, session.chance)
        return
    elif not query.values("capacite") and species_field.known(query["espece"]):
        query = move_rows.propose(query, "", session.chance)
    session.query = query.set(STEP, step + 1).set(drafts.EDITED, 1)


def _back(session: Session, argument: str) -> None:
    session.query = session.query.set(STEP, _step(session.query) - 1)


def _finished(query: Query, pokemon: Pokemon) -> Pokemon:
    found = traits.read(query)
    return replace(
        pokemon,
        nature=found["nature"] or pokemon.nature,
        talent=found["talent"] or pokemon.talent,
        sex=found["sexe"] or pokemon.sex,
        moves=card_form.read_moves(query),
    )


def _save(session: Session, argument: str) -> None:
    query, session.is_behind = session.query, False
    if session.subject:
        card = session.scene.find(session.subject).pokemon
        fields = cards.changes(card, _finished(query, card))
        return session.do(Command.of(cards.edit_pokemon, card.id, fields))
    _check_who(query)
    starter = _finished(query, species.wild(species_field.read(query["espece"]), session.chance))
    starter.name = query["surnom"].text() or starter.name
    owner = query["dresseur"].raw or new_id(session.chance)
    commands = [Command.of(cards.add_pokemon, owner, starter)]
    if query["dresseur"].blank:
        commands.insert(0, Command.of(cards.add_trainer, Trainer(owner, query["nom"].text())))
        commands += [Command.of(cards.claim_trainer, owner)] * (not session.scene.game.trainers)
    session.do(*commands)
    return session.show("share", owner)


def _context(session: Session) -> Context:
    query = session.query
    context: Context = {"step": _step(query), "dice": traits.dice_of(query), "found": {}}
    context["caught"] = session.scene.find(session.subject) if session.subject else None
    context["to_roll_again"] = traits.to_roll_again(query)
    try:
        if _step(query) == _WHO:
            _check_starter(query)
        return context | {"found": traits.read(query), "unsettled": _unsettled(query)}
    except InputError as mistake:
        return context | {"error": mistake, "unsettled": True}


PANEL = Panel(
    _context,
    buttons={
        "begin": _begin,
        "complete": complete,
        "starter": _choose,
        "roll-traits": _roll,
        "next-step": _next,
        "previous-step": _back,
        "save-steps": _save,
    },
    follow=_follow,
)
