"""The passages of the rule pages that follow a campaign's own rules."""

from typing import Any

from markupsafe import Markup

from calculators.base import typed
from calculators.data import pokedex, tables
from calculators.rendering import on_site
from calculators.rendering.templating import environment

_REPLACEABLE = ("natures", "paysages", "climats")


def of_effect(name: str) -> str:
    return f"regles/combat/effets/#effet-{typed.slug(name)}"


def of_talent(name: str) -> str:
    return f"regles/talents/#{typed.slug(name)}"


def html(name: str, root: str) -> Markup:
    """By the macro of that name in `passages.html`. After a colon comes its argument."""
    macro, _, argument = name.partition(":")
    module = environment().get_template("passages.html").make_module({"root": root})
    return Markup(getattr(module, macro)(*filter(None, [argument])).strip())


def rewritten(names: list[str], root: str) -> dict[str, Any]:
    """Those that the rules in service change, and the tables that they do."""
    own = {name: html(name, root) for name in names}
    with tables.serving(tables.of_site()):
        changed = {name: text for name, text in own.items() if text != html(name, root)}
    return {"passages": changed, "tables": list(filter(on_site.differs, _REPLACEABLE))}


def new_names() -> list[tuple[str, str, str]]:
    """What the site's search cannot know of: a title, a kind and an address for each."""
    talents = [each.name for each in on_site.distinct_talents() if not on_site.talent(each)]
    species = (each.name for each in pokedex.index().entries if not on_site.species(each))
    return [
        *((n, "effet", of_effect(n)) for n in tables.effects() if n not in on_site.table("effets")),
        *((name, "talent", of_talent(name)) for name in sorted(talents)),
        *((name, "Pokédex", "calculateurs/fiche/?espece=*") for name in species),
    ]
