"""A Pokémon's card as a form, and back."""

from collections.abc import Sequence
from typing import cast

from calculators.base import codec, limits
from calculators.data import effect_names, notation, tables
from calculators.forms import move_rows
from calculators.forms.query import Field, Query
from calculators.forms.row_list import RowList
from calculators.play.model import Figures, Form, FormKind, Move, Pokemon, Status
from calculators.rules import creation, forms

FIGURES = ("type1", "type2", "pv_max", "degats", "vitesse")
FORM_ROW = ("forme", "forme_genre", "forme_talent", *(f"forme_{name}" for name in FIGURES))
FORM_LIST = RowList(FORM_ROW, limits.FORMS, "Un Pokémon a au plus {} autres formes.")
FORM_KINDS = {"mega": "Méga-évolution", "primo": "Primo-résurgence", "autre": "Autre forme"}


def figure_values(figures: Figures) -> tuple[str, ...]:
    first, second, *_ = *figures.types, "", ""
    return first, second, str(figures.hp), notation.display(figures.damage), str(figures.speed)


def form_rows(other_forms: Sequence[Form]) -> list[tuple[str, ...]]:
    return [
        (form.name, form.kind, form.talent, *figure_values(form.figures)) for form in other_forms
    ]


def offered_statuses(present: Sequence[str]) -> list[str]:
    listed = [name for name, effect in tables.effects().items() if effect.mechanics.is_status]
    return list(dict.fromkeys([*listed, *filter(None, present)]))


def status_names(pokemon: Pokemon) -> list[str]:
    """In the order that a form lists them."""
    present = [status.name for status in pokemon.statuses]
    return [name for name in offered_statuses(present) if name in present]


def _hp_value(pokemon: Pokemon) -> str:
    """Blank when unhurt, so that it follows the maximum."""
    left = forms.hp_in_form(pokemon.figures.hp, pokemon.wounds)
    return str(left) if pokemon.wounds else ""


def write(pokemon: Pokemon) -> Query:
    plain = {
        "nom": pokemon.name,
        "espece": pokemon.species,
        **dict(zip(FIGURES, figure_values(pokemon.figures), strict=True)),
        "pv": _hp_value(pokemon),
        "niveau": str(pokemon.level),
        "nature": pokemon.nature,
        "talent": pokemon.talent,
        "sexe": pokemon.sex,
        "amitie": str(pokemon.friendship),
        "notes": pokemon.notes,
        "notes_mj": pokemon.gm_notes,
    }
    moves = [(m.name, m.type, m.category, ", ".join(m.effects)) for m in pokemon.moves]
    query = Query(tuple(plain.items())).set("statut", *status_names(pokemon))
    return query.with_rows(move_rows.ROW, moves).with_rows(FORM_ROW, form_rows(pokemon.forms))


def unlisted_types(pokemon: Pokemon) -> list[str]:
    """Those of a saved card that have left the tables since. It may keep them."""
    figures = [pokemon.figures, *(form.figures for form in pokemon.forms)]
    names = [*(name for each in figures for name in each.types), *(m.type for m in pokemon.moves)]
    return [name for name in dict.fromkeys(names) if name and name not in tables.types().names]


def _figures(fields: Sequence[Field], unlisted: Sequence[str]) -> Figures:
    *types, hp, damage, speed = fields
    names = [each.choice([*tables.types().names, *unlisted], default="") for each in types]
    return Figures(
        list(dict.fromkeys(filter(None, names))),
        hp.integer(1, limits.FIGURE),
        notation.write(damage.sum()),
        speed.modifier(),
    )


def _forms(query: Query, unlisted: Sequence[str]) -> list[Form]:
    return [
        Form(
            name.text() or FORM_KINDS[kind.choice(FORM_KINDS)],
            cast(FormKind, kind.choice(FORM_KINDS)),
            _figures(figures, unlisted),
            talent.text(),
        )
        for name, kind, talent, *figures in FORM_LIST.fields(query)
    ]


def read_names(fields: Sequence[Field]) -> list[str]:
    names = list(dict.fromkeys(name for field in fields if (name := field.text())))
    if len(names) > limits.EFFECTS:
        raise fields[-1].error(f"Cette liste compte au plus {limits.EFFECTS} effets.")
    return names


def read_statuses(query: Query, before: Sequence[Status]) -> list[Status]:
    names = read_names([*query.each("statut"), query["autre_statut"]])
    kept = [status for status in before if status.name in names]
    new = [name for name in names if all(status.name != name for status in kept)]
    return kept + [Status(effect_names.find(name).name) for name in new]


def read_moves(query: Query, unlisted: Sequence[str] = ()) -> list[Move]:
    moves = [
        {"name": m["nom"], "type": m["type"], "category": m["categorie"], "effects": m["effets"]}
        for m in move_rows.read(query, unlisted)
    ]
    return codec.decode(list[Move], moves)


def read(query: Query, before: Pokemon) -> Pokemon:
    name = query["nom"].text() or query["espece"].text()
    if not name:
        raise query["espece"].error("Indiquez une espèce, ou donnez-lui un nom.")
    unlisted = unlisted_types(before)
    figures = _figures([query[field] for field in FIGURES], unlisted)
    wounds = figures.hp - query["pv"].integer(0, figures.hp, default=figures.hp)
    # In a form with more PV, its wounds may be more than this form could show.
    if figures.hp == before.figures.hp and query["pv"].raw == _hp_value(before):
        wounds = before.wounds
    return Pokemon(
        before.id,
        name,
        figures,
        species=query["espece"].text(),
        level=query["niveau"].integer(limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL),
        wounds=wounds,
        nature=query["nature"].text(),
        talent=query["talent"].text(),
        sex=query["sexe"].choice(creation.SEXES, default=""),
        friendship=query["amitie"].friendship(before.friendship),
        moves=read_moves(query, unlisted),
        statuses=read_statuses(query, before.statuses),
        forms=_forms(query, unlisted),
        notes=query["notes"].note(),
        gm_notes=query["notes_mj"].note(),
    )
