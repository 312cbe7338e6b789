"""What a transformation asks of a trainer's bag, and which gem fits which form."""

from dataclasses import dataclass

from calculators.base import typed
from calculators.play.model import Form, Game, Pokemon, Trainer
from calculators.play.team import bag
from calculators.rules import items


@dataclass(frozen=True)
class Shortfall:
    missing: list[str]
    unfit: list[str]
    """Gems of the right kind, for other forms."""


def _fits(gem: str, pokemon: Pokemon, form: Form) -> bool:
    names = f"{pokemon.species} {form.name}"
    return items.gem_fits(typed.slug(gem).split("-"), typed.slug(names).split("-"))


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
            fitting = [name for name in names if _fits(name, pokemon, form)]
        if any(trainer.bag.get(name) for name in fitting):
            continue
        if unfit := [name for name in names if trainer.bag.get(name)]:
            found.unfit.extend(unfit)
        else:
            found.missing.append(fitting[0] if fitting else kind.capitalize())
    return found
