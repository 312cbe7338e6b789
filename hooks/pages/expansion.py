"""Run a page through Jinja, keeping what its markers produce out of Markdown's reach."""

import re
from fractions import Fraction
from typing import Any

from jinja2 import FileSystemLoader
from markupsafe import Markup, escape

from calculators import catalog
from calculators.base import french
from calculators.rendering import passages, regions, templating, view
from calculators.screens import pages
from hooks import ROOT, licences
from hooks.pages import walkthrough

BLOCKS = ROOT / "docs" / "theme" / "blocks"
_PLACEHOLDER = re.compile(r"<p>FRAGMENT(\d+)END</p>|FRAGMENT(\d+)END")
_ELEMENT = Markup(
    '<odyssey-calculator class="calc calc--{place.layout}" id="{place.id}" data-name="{name}"'
    ' data-root="{place.root}" data-layout="{place.layout}" data-search-exclude{example}>'
    '<form autocomplete="off" novalidate aria-label="Calculateur : {title}">{form}</form>'
    "</odyssey-calculator>"
)
_TABLE = Markup(
    '<odyssey-table class="calc play" id="{place.id}" data-page="{page}"'
    ' data-root="{place.root}" data-layout="{place.layout}" data-search-exclude>'
    '<form autocomplete="off" novalidate aria-label="{label}">{form}</form></odyssey-table>'
)
_PHRASE = Markup('<span data-passage="{name}">{html}</span>')
_PASSAGE = Markup('<div data-passage="{name}">{html}</div>')

_blocks = templating.environment().overlay(loader=FileSystemLoader([BLOCKS, templating.FOLDER]))


class Expansion:
    """One page's markers."""

    def __init__(self, url: str) -> None:
        self.root = "../" * url.count("/") or "./"
        self._fragments: list[str] = []
        self._calculators = 0
        self._following = {"phrase": self.phrase, "passage": self.passage}
        context = {"root": self.root, "catalog": catalog.CALCULATORS, **self._following}
        self.blocks: Any = _blocks.get_template("blocks.html").make_module(context)

    def expand(self, markdown: str) -> str:
        jinja = _blocks.overlay(
            finalize=self.set_aside,
            trim_blocks=False,
            lstrip_blocks=False,
            # `{#` opens a heading's id in Markdown.
            comment_start_string="{##",
        )
        return jinja.from_string(markdown).render(
            calculator=self.calculator,
            table=self.table,
            blocks=self.blocks,
            reference=_blocks.get_template("reference.html").make_module({"root": self.root}),
            walkthrough=walkthrough.scenes,
            licences=licences,
            **self._following,
        )

    def restore(self, html: str) -> str:
        return _PLACEHOLDER.sub(lambda found: self._fragments[int(found[1] or found[2])], html)

    def calculator(self, name: str, layout: str = "embedded", query: str | None = None) -> Markup:
        """A calculator, with its first answer."""
        self._calculators += 1
        calculator = catalog.find(name)
        place = view.Placement(f"calc{self._calculators}", self.root, layout)
        first = view.render(calculator, calculator.first_query if query is None else query, place)
        form = Markup(first.html)
        # Its example is picked from the tables, which a campaign may have changed.
        example = " data-example" if query is None and callable(calculator.example) else ""
        return _ELEMENT.format(
            place=place, name=name, title=calculator.title, form=form, example=example
        )

    def phrase(self, name: str) -> Markup:
        """A few words that a campaign's own rules may change."""
        return _PHRASE.format(name=name, html=passages.html(name, self.root))

    def passage(self, name: str) -> Markup:
        """The same for a table or a list."""
        return _PASSAGE.format(name=name, html=passages.html(name, self.root))

    def table(self, page: str, label: str) -> Markup:
        """The team or the fight page, as it is with nothing saved."""
        place = view.Placement("table", self.root, "page")
        form = Markup(regions.assembled(pages.render(pages.Request(page), place).drawing.regions))
        return _TABLE.format(place=place, page=page, label=label, form=form)

    def set_aside(self, value: object) -> str:
        if isinstance(value, int | Fraction):
            return french.number(value)
        self._fragments.append(escape(value))
        return f"FRAGMENT{len(self._fragments) - 1}END"
