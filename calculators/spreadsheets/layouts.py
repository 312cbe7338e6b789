"""Every table, with its columns and its parser."""

from calculators.data.tables import AXES
from calculators.spreadsheets.parsers import (
    behaviour,
    effect,
    environment,
    glossary,
    item,
    matchups,
    nature,
    options,
    owner,
    species,
    talent,
)
from calculators.spreadsheets.sheet import Layout

_FIGURES = ("types", "niveau", "pv", "degats", "vitesse", "femelle", "talents", "talent_cache")
_DETAILS = ("poids", "taille", "habitats", "evolution", "capacites")
_SPECIES = ("espece", "pokemon")

_FOR_THE_PHONE = {
    "reglages.csv": Layout(owner.options, ("nom", "valeur"), ("description",)),
    "natures.csv": Layout(
        nature.natures,
        ("nom",),
        ("de1", "de2", *nature.SUM_COLUMNS, "temperament", "reponse"),
        nouns=("nature", "natures"),
        reshape=nature.unfolded,
    ),
    "paysages.csv": Layout(
        environment.landscapes, ("nom", "niveau"), ("description",), nouns=("paysage", "paysages")
    ),
    "climats.csv": Layout(
        environment.climates,
        ("nom", "niveau"),
        ("description",),
        ("types", "mecanique"),
        nouns=("climat", "climats"),
    ),
    "axes.csv": Layout(behaviour.axes, ("axe", "valeur", "nom", "source"), ("conseil",)),
    "comportements.csv": Layout(
        behaviour.profiles, ("temperament", "disposition", "nom", "source"), ("conseil",)
    ),
    "types.csv": Layout(matchups.chart, ("nom", *matchups.COLUMNS), ("anglais",)),
    "effets.csv": Layout(
        effect.effects,
        ("nom", "gratuit", "description"),
        ("cible", "incomplet", "mecanique"),
        nouns=("effet",),
    ),
    "objets.csv": Layout(
        item.items, ("nom", "genre"), ("montant", "prix"), may_be_empty=True, nouns=("objet",)
    ),
    "talents.csv": Layout(
        talent.talents,
        ("anglais", "nom"),
        newer=("source", "description", "mecanique"),
        nouns=("talent",),
    ),
}
SHIPPED = tuple(_FOR_THE_PHONE)
LAYOUTS = _FOR_THE_PHONE | {
    "glossaire.csv": Layout(glossary.terms, ("nom", "definition", "regle"), ("variantes",)),
    "recherche.csv": Layout(glossary.everyday_words, ("nom", "mots", "regle"), may_be_empty=True),
    "capacites.csv": Layout(options.origins, ("effet", "critere", "attaques")),
    "fiches.csv": Layout(species.sheets, ("nom",), (*_FIGURES, *AXES, *_DETAILS), (), True),
    "formes.csv": Layout(species.forms, ("anglais", "nom", "genre")),
    "habitats.csv": Layout(
        species.habitats, ("nom", "paysages"), may_be_empty=True, nouns=_SPECIES
    ),
    "especes.csv": Layout(
        species.corrections, ("nom",), (*_FIGURES, *AXES), (*_DETAILS, "source"), True, _SPECIES
    ),
}
