"""The editor of a Pokémon: a new one for a team or a fight, or one that exists."""

from calculators import effect_names, move_rows, pokedex, typed
from calculators.calculator import Action as RowAction
from calculators.calculator import row_remover
from calculators.play import roster, species, team
from calculators.play.model import Figures, Pokemon, Side, Trainer
from calculators.play.scene import Scene, new_id
from calculators.pokedex.entry import Entry
from calculators.query import Field, Query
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


def _as_species(query: Query, entry: Entry) -> Query:
    """Damage taken carries over, and so does a K.O."""
    left, most = (typed.integer(query[name].raw) for name in ("pv", "pv_max"))
    if left and most:
        query = query.set("pv", min(max(entry.hp - (most - left), 0), entry.hp))
    values = card_form.figure_values(species.figures(entry))
    query = query.updated(dict(zip(FIGURES, values, strict=True)))
    if query["nom"].raw == Query.parse(query[drafts.BASE].raw)["espece"].raw:
        query = query.set("nom", "")
    if query["talent"].blank and len(entry.talents) == 1:
        query = query.set("talent", *entry.talents)
    talents = ", ".join(filter(None, [*entry.talents, entry.hidden_talent]))
    query = query.set("espece", entry.name).set("niveau", entry.level).set("talents", talents)
    return query.with_rows(FORM_ROW, card_form.form_rows(species.forms(entry)))


def _as_typed_species(query: Query, field: Field) -> Query:
    """Unchanged, and without loading the Pokédex, if the field is blank."""
    entry = None if field.blank else pokedex.index().find(field.raw)
    return _as_species(query, entry) if entry else query


def _choose_species(session: Session, name: str) -> None:
    session.query = _as_species(session.query, pokedex.index().read(Field("espece", name)))


def _evolutions(query: Query) -> list[str]:
    entry = query["evolution"].ticked and pokedex.index().find(
        Query.parse(query[drafts.BASE].raw)["espece"].raw
    )
    return entry.evolutions if entry else []


def open_new(session: Session, given: Query) -> None:
    """`given` holds known fields, and `dresseur` for a team or `camp` for the fight."""
    query = _as_typed_species(card_form.write(blank()), given["espece"])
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
        "evolutions": _evolutions(query),
        "new_trainer": NEW_TRAINER,
    }


def _create(session: Session) -> None:
    query = session.query
    figures = tuple(query[name].raw for name in FIGURES)
    # A species typed in full counts as chosen, unless figures were typed too.
    if figures == card_form.figure_values(blank().figures):
        query = _as_typed_species(query, query["espece"])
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
    row = ("", "mega", *(query[name].raw for name in FIGURES))
    session.query = card_form.FORMS.appended(query, row)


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
        "species": _choose_species,
        "evolve": _evolve,
        "save-card": _save,
        "add-form": _add_form,
        "remove-form": _on_rows(row_remover(FORM_ROW)),
        **{verb: _on_rows(action) for verb, action in move_rows.ACTIONS.items()},
    },
)
