"""What a species fills in on a Pokémon's card. No species supplies its moves, so they stay.

`base` is the card as it was opened.
"""

from functools import partial

from calculators.base import typed
from calculators.data import pokedex
from calculators.data.pokedex.entry import NO_SPECIES, Entry
from calculators.forms import species_field
from calculators.forms.query import Query
from calculators.forms.species_change import SpeciesField
from calculators.play.team import species
from calculators.rules import creation, forms
from calculators.screens.team import card_form
from calculators.screens.team.card_form import FIGURES, FORM_ROW

_ROLLED_WITH = ("pv_max", "degats", "vitesse")


def _figures(entry: Entry) -> dict[str, object]:
    rows = card_form.form_rows(species.forms(entry)) if entry.name else []
    return {
        **dict(zip(FIGURES, card_form.figure_values(species.figures(entry)), strict=True)),
        "niveau": entry.level,
        **{name: [row[at] for row in rows] for at, name in enumerate(FORM_ROW)},
    }


def _hp_left(base: Query, entry: Entry) -> object:
    """Damage taken carries over, and so does a K.O."""
    left, most = (typed.integer(base[name].raw) for name in ("pv", "pv_max"))
    return min(max(entry.hp - (most - left), 0), entry.hp) if left and most else base["pv"].raw


def _talent(base: Query, entry: Entry) -> str:
    before, talent = species_field.known(base["espece"]), base["talent"].raw
    if not talent:
        return entry.talents[0] if len(entry.talents) == 1 else ""
    if before is None:
        return talent
    return creation.talent_after_evolution(
        talent, (before.talents, before.hidden_talent), (entry.talents, entry.hidden_talent)
    )


def _values(base: Query, entry: Entry) -> dict[str, object]:
    names = [*FIGURES, "niveau", *FORM_ROW, "pv", "nom", "talent", "sexe"]
    if entry is NO_SPECIES or entry is species_field.known(base["espece"]):
        kept: dict[str, object] = {name: base.values(name) for name in names}
    else:
        only_sex = creation.sex(entry.female_roll, None)
        is_sexless = only_sex == creation.SEXLESS
        had_sex = base["sexe"].raw not in ("", creation.SEXLESS)
        kept = _figures(entry) | {
            "pv": _hp_left(base, entry),
            "nom": base["nom"].raw,
            "talent": _talent(base, entry),
            "sexe": base["sexe"].raw if had_sex and not is_sexless else only_sex,
        }
    # Without a nickname, it takes the name of whatever species it ends up with.
    return kept | {"nom": ""} if base["nom"].raw == base["espece"].raw else kept


def field(base: Query) -> SpeciesField:
    return SpeciesField(
        partial(_values, base),
        lists=(FORM_ROW,),
        personal=("nom",),
        lasting=("sexe",),
        saved_as=base["espece"].raw,
    )


def with_corrections_marked(query: Query, base: Query) -> Query:
    """Figures that were set by hand when the card was last saved count as typed."""
    own = base.updated(_figures(species_field.known(base["espece"]) or NO_SPECIES))
    corrected = own.differences(base)
    if {*FORM_ROW} & {*corrected}:
        corrected += FORM_ROW
    return field(base).with_own(query, [*species_field.own_names(query), *corrected])


def has_made_up_figures(query: Query, base: Query) -> bool:
    """Whether it has just been given a species that the Pokédex lacks, and not its figures."""
    name, before = query["espece"], base["espece"]
    is_new = not name.blank and name.raw.strip() != before.raw
    is_typed = {*_ROLLED_WITH} <= {*species_field.own_names(query)}
    return is_new and not is_typed and species_field.known(name) is None


def has_example_figures(query: Query) -> bool:
    example = query.updated(_figures(NO_SPECIES))
    return query["espece"].blank and not {*_ROLLED_WITH} & {*example.differences(query)}


def evolutions(base: Query) -> dict[str, str]:
    """Every branch, with its condition where one is known."""
    entry = species_field.known(base["espece"]) or NO_SPECIES
    return {name: (entry.conditions or {}).get(name, "") for name in entry.evolutions}


def leaves_its_variant(query: Query, base: Query) -> bool:
    before, after = (species_field.known(each["espece"]) for each in (base, query))
    if before is None or after is None:
        return False
    return forms.leaves_variant(
        before.region, after.region, pokedex.index().leads_to(before, after)
    )


def is_of_the_other_sex(query: Query) -> bool:
    entry = species_field.known(query["espece"]) or NO_SPECIES
    return creation.is_of_the_other_sex(query["sexe"].raw, entry.female_roll)
