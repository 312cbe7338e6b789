"""Every species and form, with estimated figures. Loaded only when first needed."""

import json
import sys

from calculators import tables
from calculators.pokedex.entry import Entry
from calculators.pokedex.index import Index


class NotDownloadedError(Exception):
    """In the browser, the worker must fetch the data and call `provide`."""


class _Held:
    index: Index | None = None
    made_from: object = None


def index() -> Index:
    if sys.platform == "emscripten":
        if _Held.index is None:
            raise NotDownloadedError
        return _Held.index
    # Imported here, since it runs Node.js and has no place in the browser.
    from calculators.pokedex import making

    sources = (tables.corrections(), tables.talent_names(), tables.form_names(), tables.types())
    if _Held.index is None or _Held.made_from != sources:
        _Held.index, _Held.made_from = Index(making.entries()), sources
    return _Held.index


def packed() -> str:
    return json.dumps(index().entries, ensure_ascii=False, separators=(",", ":"))


def provide(text: str | None) -> None:
    """Take what `packed` gave, or None to forget it."""
    _Held.index = None if text is None else Index([Entry(*row) for row in json.loads(text)])


def suggest(text: str) -> list[Entry]:
    return index().suggest(text) if text.strip() else []
