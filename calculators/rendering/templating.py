"""The Jinja environment, shared by the build and the browser."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    ModuleLoader,
    PrefixLoader,
    StrictUndefined,
)
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from calculators import extension, rules
from calculators.base import french, limits, typed
from calculators.data import effect_names, notation, pokedex, tables
from calculators.forms import move_rows, presses, species_field
from calculators.forms.move_choice import MoveChoice
from calculators.rendering import on_site, outcome, summary, tags
from calculators.rendering.quick_jinja import QuickEnvironment
from calculators.rules import zones

FOLDER = Path(__file__).parents[1] / "templates"
CATEGORIES = {zones.PHYSICAL: "Physique", zones.SPECIAL: "Spéciale"}
# After a value that is put in, or after its place in a format.
_BEFORE_UNIT = re.compile(r"(?:^|(?<=%[ds])) (?=[$%]|PV\b)")
_INDENT = re.compile(r"\n\s+")


class FrenchSpacing(Extension):
    """Typeset a template's own text, and never the values put into it."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type in ("data", "string"):
                text = _BEFORE_UNIT.sub(french.NO_BREAK, french.typeset(token.value))
                token = token._replace(value=text)
            yield token


class WithoutIndents(Extension):
    """Those are for the template's reader. A page in Markdown has no name, and keeps its own."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            is_markup = token.type == "data" and stream.name
            yield token._replace(value=_INDENT.sub("\n", token.value)) if is_markup else token


# A template reaches any module of the rules as `rules.<name>`.
for _module in Path(rules.__file__).parent.glob("[a-z]*.py*"):
    import_module(f"{rules.__name__}.{_module.stem}")

GLOBALS: dict[str, Any] = {
    "GAME_SITE": "https://pokemon-odyssey.pages.dev/",
    "rules": rules,
    "tables": tables,
    "on_site": on_site,
    "limits": limits,
    "suggest": pokedex.suggest,
    "has_pokedex": lambda: bool(pokedex.index().entries),
    "species_field": species_field,
    "plain_damage": effect_names.plain_damage,
    "presses": presses,
    "move_list": move_rows.MOVE_LIST,
    "MoveChoice": MoveChoice,
    "rewarded": summary.rewarded,
    "CATEGORIES": CATEGORIES,
}
FILTERS: dict[str, Any] = {
    "typeset": french.typeset,
    "capitalised": french.capitalised,
    "number": french.number,
    "signed": french.signed,
    "term": french.term,
    "percent": french.percent,
    "counted": french.count,
    "of": french.of,
    "odds": french.odds,
    "listing": french.listing,
    "option": typed.match,
    "options": lambda names: {name: name for name in names},
    "alphabetical": lambda items: sorted(
        items, key=lambda i: typed.fold(str(getattr(i, "name", i)))
    ),
    "control_id": lambda field, place: f"{place.id}-{field.name}-{field.index}",
    "option_tags": tags.options,
    "tick_tags": tags.ticks,
    "slug": typed.slug,
    "integer": typed.integer,
    "effects": effect_names.distinct,
    "parts": typed.items,
    "notation": notation.display,
    "damage": outcome.damage,
    "reward": summary.reward,
    "fraction": Fraction,
    "json": lambda value: json.dumps(value, ensure_ascii=False),
}


def sources() -> BaseLoader:
    """A screen's template lies beside its Python, and is named `screens/<area>/<module>.html`."""
    screens = PrefixLoader({"screens": FileSystemLoader(FOLDER.with_name("screens"))})
    return ChoiceLoader([FileSystemLoader(FOLDER), screens])


def names(part: str) -> list[str]:
    """The templates in one of the engine's files: `rules`, `screens` or `extension`."""
    return [each for each in environment().list_templates(["html"]) if _part_of(each) == part]


def _part_of(name: str) -> str:
    if extension.holds(f"calculators/{name}"):
        return "extension"
    return "screens" if name.startswith("screens/") else "rules"


def load_all(part: str) -> None:
    """Load its precompiled templates. The build lists them, as their files have hashed names."""
    for name in (FOLDER / f"{part}.txt").read_text(encoding="utf-8").split():
        environment().get_template(name)


@cache
def environment() -> Environment:
    # The browser gets the templates precompiled.
    has_sources = (FOLDER / "layout.html").exists()
    loader = sources() if has_sources else ModuleLoader([FOLDER, f"{extension.ARCHIVE}/templates"])
    jinja = QuickEnvironment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=[FrenchSpacing, WithoutIndents],
    )
    jinja.globals.update(GLOBALS)
    jinja.filters.update(FILTERS)
    return jinja
