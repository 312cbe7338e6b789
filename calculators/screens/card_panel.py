"""The editor of a Pokémon: a new one for a team or a fight, or one that exists."""

from calculators import effect_names, move_rows, typed
from calculators.calculator import Action as RowAction
from calculators.calculator import row_remover
from calculators.play import roster, team
from calculators.play.model import Figures, Pokemon, Side, Trainer
from calculators.play.scene import Scene, new_id
from calculators.query import Query
from calculators.rules import moves
from calculators.screens import card_form, drafts
from calculators.screens.card_form import FIGURES, FORM_ROW
from calculators.screens.session import Button, Context, Panel, Session

NEW_TRAINER = "nouveau"


def blank(id: str = "0") -> Pokemon:
    """With middling figures."""
    return Pokemon(id, "", Figures([], 17, "1d6+1", -2), level=2)


def side_of(query: Query, default: Side = "MJ") -> Side:
    return "PJ" if query["camp"].choice(("PJ", "MJ"), default=default) == "PJ" else "MJ"


def open_new(session: Session, given: Query) -> None:
    """`given` holds known fields, and `dresseur` for a team or `camp` for the fight."""
    query = card_form.write(blank())
    for name in dict.fromkeys(name for name, _ in given.pairs):
        query = query.set(name, *given.values(name))
    session.show("card", "", query)


def _fields(scene: Scene, id: str) -> Query:
    return card_form.write(scene.find(id).pokemon)


def _context(session: Session) -> Context:
    query = session.query
    return {
        "edited": session.scene.find(session.subject) if session.subject else None,
        "precisions": [
            moves.precision_of(effect_names.distinct(typed.items(row[-1]))).threshold
            for row in query.rows(move_rows.ROW)
        ],
        "form_count": len(query.rows(FORM_ROW)),
        "form_row": FORM_ROW,
        "form_kinds": card_form.FORM_KINDS,
        "statuses": card_form.offered_statuses(query.values("statut")),
        "new_trainer": NEW_TRAINER,
    }


def _create(session: Session) -> None:
    query = session.query
    pokemon = card_form.read(query, blank(new_id(session.chance)))
    session.is_behind = False
    if not query["camp"].blank:
        return session.do(lambda scene: roster.join_as_guest(scene, pokemon, side_of(query)))

    def add(scene: Scene) -> None:
        owner = query["dresseur"].raw
        if owner in ("", NEW_TRAINER):
            owner = new_id(session.chance)
            team.add_trainer(scene, Trainer(owner, f"Dresseur {len(scene.game.trainers) + 1}"))
        team.add_pokemon(scene, owner, pokemon)

    return session.do(add)


def _save(session: Session, argument: str) -> None:
    id = session.subject
    if not id:
        return _create(session)
    query = drafts.merged(session, _fields)

    def update(scene: Scene) -> None:
        pokemon = scene.find(id).pokemon
        vars(pokemon).update(vars(card_form.read(query, pokemon)))
        if query["evolution"].ticked:
            team.evolve(scene, id)
        else:
            scene.tell("edited", pokemon.name)

    return session.do(update)


def _add_form(session: Session, argument: str) -> None:
    query = session.query
    rows = query.rows(FORM_ROW)
    card_form.refuse_excess_forms(len(rows) + 1)
    row = ("", "mega", *(query[name].raw for name in FIGURES))
    session.query = query.with_rows(FORM_ROW, [*rows, row])


def _on_rows(action: RowAction) -> Button:
    def press(session: Session, argument: str) -> None:
        session.query = action(session.query, argument, session.chance)

    return press


def _evolve(session: Session, id: str) -> None:
    team.at_rest(session.scene, id)
    session.show("card", id, drafts.opened(_fields(session.scene, id)).set("evolution", 1))


PANEL = Panel(
    _context,
    _fields,
    {
        "new-pokemon": lambda session, given: open_new(session, Query.parse(given)),
        "evolve": _evolve,
        "save-card": _save,
        "add-form": _add_form,
        "remove-form": _on_rows(row_remover(FORM_ROW)),
        **{verb: _on_rows(action) for verb, action in move_rows.ACTIONS.items()},
    },
)
