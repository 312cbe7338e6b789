"""What a transformation asks of a trainer's bag, and which gem fits which form."""

from dataclasses import dataclass

from calculators.base import typed
from calculators.data import pokedex
from calculators.play.model import Form, Game, Pokemon, Trainer
from calculators.play.team import bag
from calculators.rules import items

_ENDING = "ite"
_SHORTEST_STEM = 3
_VARIANTS = {"x", "y", "z"}
_PLAIN_WORDS = {"mega", "gemme", "primo"}


@dataclass(frozen=True)
class Shortfall:
    missing: list[str]
    unfit: list[str]
    """Gems of the right kind, for other forms."""


def _words(name: str) -> list[str]:
    return typed.slug(name).split("-")


def _species_meant(word: str) -> list[str]:
    """The Pokédex keys of the species that a word is, or that it is derived from."""
    if word in _PLAIN_WORDS:
        # So that a plain gem needs no download of the Pokédex.
        return []
    if entry := pokedex.index().named(word):
        return [entry.keys[0]]
    # Less a letter, since the ending may alter the last one: Tyranocif has a Tyranocivite.
    stem = word.removesuffix(_ENDING)[:-1]
    if not word.endswith(_ENDING) or len(stem) < _SHORTEST_STEM:
        return []
    return [each.keys[0] for each in pokedex.index().entries if each.keys[0].startswith(stem)]


def _species_named(gem: list[str], kind: str) -> list[str]:
    bearers = items.PRIMAL_BEARERS if kind == items.PRIMAL_GEM else {}
    by_colour = [bearers[word] for word in gem if word in bearers]
    return by_colour or [species for word in gem for species in _species_meant(word)]


def _fits(name: str, kind: str, pokemon: Pokemon, form: Form) -> bool:
    # A card made by hand may give its species only in the name of its form.
    gem, bearer = _words(name), _words(f"{pokemon.species} {form.name}")
    variants = _VARIANTS.intersection(gem)
    if variants and variants.isdisjoint(bearer):
        return False
    named = _species_named(gem, kind)
    return any(items.gem_fits(named, word) for word in bearer)


def shortfall(
    game: Game, trainer: Trainer | None, pokemon: Pokemon, form: Form | None
) -> Shortfall:
    """For a Dynamax if there is no form. A PNJ needs nothing, nor does a table with no bags."""
    found = Shortfall([], [])
    if trainer is None or trainer.is_npc or not trainer.bag:
        return found
    for kind in items.NEEDED_FOR.get(form.kind if form else "dynamax", ()):
        names = fitting = bag.of_kind(game, trainer, kind)
        if form and kind in items.GEMS:
            fitting = [name for name in names if _fits(name, kind, pokemon, form)]
        if any(trainer.bag.get(name) for name in fitting):
            continue
        if unfit := [name for name in names if trainer.bag.get(name)]:
            found.unfit.extend(unfit)
        else:
            found.missing.append(fitting[0] if fitting else kind.capitalize())
    return found
