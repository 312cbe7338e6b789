"""The editor of a Pokémon: a new one for a team or a fight, or one that exists."""

from random import Random
from zlib import crc32

from calculators.base import typed
from calculators.data.pokedex.entry import NO_SPECIES
from calculators.forms import move_rows, presses, species_field
from calculators.forms.calculator import Action
from calculators.forms.query import Query
from calculators.play.commands import Command
from calculators.play.fight import roster
from calculators.play.model import Pokemon, Side, Trainer
from calculators.play.scene import Scene, new_id
from calculators.play.team import cards, care, species
from calculators.screens import card_form, card_species, drafts, first_steps, rebasing
from calculators.screens.card_form import FIGURES, FORM_ROW
from calculators.screens.session import SHOWN, Button, Context, Panel, Session

NEW_TRAINER = "nouveau"
LINK_FIELD = "nouveau"
_FROM_LINK, _EVOLUTION = "lien-", "evolution"
# Set once the person has been told that the species is unknown: saving again insists.
_WARNED = "averti"


def blank(id: str = "0") -> Pokemon:
    return Pokemon(id, "", species.figures(NO_SPECIES), level=NO_SPECIES.level)


def side_of(query: Query, default: Side = "MJ") -> Side:
    return "PJ" if query["camp"].choice(("PJ", "MJ"), default=default) == "PJ" else "MJ"


def _is_evolving(query: Query) -> bool:
    return query[drafts.ORIGIN].raw == _EVOLUTION


def _before_species_change(session: Session, drawn: Query) -> None:
    query = session.query
    is_first = drawn["espece"].raw == card_species.base_of(query)["espece"].raw
    if session.subject and is_first and not _is_evolving(query):
        session.query = card_species.with_corrections_marked(query)


def _follow(session: Session, drawn: Query, is_typing: bool) -> None:
    if drawn["espece"].raw != session.query["espece"].raw:
        _before_species_change(session, drawn)
    session.query = card_species.field(session.query).follow(drawn, session.query, is_typing)


def _choose_species(session: Session, name: str) -> None:
    _before_species_change(session, session.query)
    session.query = card_species.field(session.query)(session.query, name, session.chance)


def _refill(session: Session, argument: str) -> None:
    before = session.query
    after = card_species.field(before).refill(before, argument, session.chance)
    if after["sexe"].blank:
        after = after.set("sexe", before["sexe"].raw)
    session.query = presses.undoable(before, after, "refill")


def _new_card(given: Query) -> Query:
    """`given` holds known fields, and `dresseur` for a team or `camp` for the fight."""
    empty = rebasing.opened(card_form.write(blank()))
    names = [
        name
        for name in given.names
        if name in (*empty.names, *move_rows.ROW, *FORM_ROW, "statut", "dresseur", "camp")
        and name != rebasing.BASE
    ]
    query = empty.updated({name: given.values(name) for name in names})
    card_form.FORM_LIST.fields(query)
    move_rows.MOVE_LIST.fields(query)
    field = card_species.field(empty)
    card = field.after_naming(empty, field.with_own(query, names), start=None, is_typing=False)
    return field.handed_over(card) if species_field.known(card["espece"]) else card


def _open_new(session: Session, argument: str) -> None:
    session.show("card", "", _new_card(Query.parse(argument)).set(drafts.ORIGIN, argument))


def open_link(session: Session, fragment: str) -> None:
    """The same link again gives the same card. Another replaces it, unless it was edited."""
    origin = f"{_FROM_LINK}{crc32(fragment.encode(errors='replace')):x}"
    card = _new_card(Query.parse(fragment).set("camp")).set(drafts.ORIGIN, origin)
    session.show()
    edited = [each for each in drafts.kept(session.query) if each[drafts.EDITED].raw != _FROM_LINK]
    session.query = drafts.with_only(session.query, edited)
    session.show("card", "", card.set(drafts.EDITED, _FROM_LINK))


def _fields(scene: Scene, id: str) -> Query:
    return card_form.write(scene.find(id).pokemon)


def _context(session: Session) -> Context:
    query = session.query
    edited = session.scene.find(session.subject) if session.subject else None
    return {
        "edited": edited,
        "unlisted_types": card_form.unlisted_types(edited.pokemon) if edited else [],
        "stays_knocked_out": _is_evolving(query) and edited is not None and not edited.hp,
        "form_row": FORM_ROW,
        "form_kinds": card_form.FORM_KINDS,
        "statuses": card_form.offered_statuses(query.values("statut")),
        "is_evolving": _is_evolving(query),
        "evolutions": card_species.evolutions(query) if _is_evolving(query) else {},
        "is_of_the_other_sex": _is_evolving(query) and card_species.is_of_the_other_sex(query),
        "leaves_its_variant": _is_evolving(query) and card_species.leaves_its_variant(query),
        "has_example_figures": not session.subject and card_species.has_example_figures(query),
        "is_warned": not query[_WARNED].blank and query[_WARNED].raw == query["espece"].raw,
        "new_trainer": NEW_TRAINER,
    }


def _create(session: Session) -> list[Command]:
    query = session.query
    pokemon = card_form.read(query, blank(new_id(session.chance)))
    session.is_behind = False
    if not query["camp"].blank:
        if (entry := species_field.known(query["espece"])) and not pokemon.moves:
            pokemon.moves = species.moves(entry, session.chance, pokemon.level)
        return [Command.of(roster.join_as_guest, pokemon, side_of(query))]
    if query["dresseur"].raw not in ("", NEW_TRAINER):
        return [Command.of(cards.add_pokemon, query["dresseur"].raw, pokemon)]
    owner = Trainer(new_id(session.chance), f"Dresseur {len(session.scene.game.trainers) + 1}")
    return [Command.of(cards.add_trainer, owner), Command.of(cards.add_pokemon, owner.id, pokemon)]


def _update(session: Session) -> list[Command]:
    query = rebasing.merged(session, _fields)
    before = session.scene.find(session.subject).pokemon
    fields = cards.changes(before, card_form.read(query, before))
    return [
        Command.of(cards.evolve if _is_evolving(query) else cards.edit_pokemon, before.id, fields)
    ]


def _check_species(session: Session) -> None:
    query, name = session.query, session.query["espece"]
    before = card_species.base_of(query)["espece"]
    if _is_evolving(query) and (name.blank or typed.key(name.raw) == typed.key(before.raw)):
        raise name.error("Choisissez l’espèce en laquelle il évolue.")
    if card_species.has_made_up_figures(query) and query[_WARNED].raw != name.raw:
        session.query = query.set(_WARNED, name.raw)
        species_field.read(name)


def _save(session: Session, argument: str) -> None:
    _check_species(session)
    is_from_link = session.query[drafts.ORIGIN].raw.startswith(_FROM_LINK)
    session.do(*(_update(session) if session.subject else _create(session)))
    session.has_arrived = is_from_link
    if is_from_link:
        newcomer = session.scene.game.team(session.query[SHOWN].raw)[-1]
        if not newcomer.nature and newcomer.species:
            first_steps.complete(session, newcomer.id)


def _add_form(query: Query, argument: str, chance: Random) -> Query:
    return card_form.FORM_LIST.appended(
        query, ("", "mega", "", *(query[name].raw for name in FIGURES))
    )


def _on_rows(verb: str, action: Action) -> Button:
    def press(session: Session, argument: str) -> None:
        before = session.query
        after = card_species.field(before).note_edits(
            before, action(before, argument, session.chance)
        )
        session.query = (
            presses.undoable(before, after, verb)
            if verb in ("remove", "remove-form", "propose")
            else presses.without_past(after)
        )

    return press


def _evolve(session: Session, id: str) -> None:
    care.at_hand(session.scene, id)
    session.show(
        "card", id, rebasing.opened(_fields(session.scene, id)).set(drafts.ORIGIN, _EVOLUTION)
    )


PANEL = Panel(
    _context,
    _fields,
    {
        "new-pokemon": _open_new,
        "refill": _refill,
        "species": _choose_species,
        "evolve": _evolve,
        "save-card": _save,
        "add-form": _on_rows("add-form", _add_form),
        "remove-form": _on_rows("remove-form", card_form.FORM_LIST.remove),
        **{verb: _on_rows(verb, action) for verb, action in move_rows.ACTIONS.items()},
    },
    _follow,
)
