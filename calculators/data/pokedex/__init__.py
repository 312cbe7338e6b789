"""Every species and form, with estimated figures. Loaded only when first needed."""

import json
from collections.abc import Callable

from calculators.data import tables
from calculators.data.pokedex.entry import Entry
from calculators.data.pokedex.index import Index


class NotDownloadedError(Exception):
    """In the browser, the worker must fetch the data and call `provide`."""


class _Held:
    source: Callable[[], list[Entry]] | None = None
    index: Index | None = None


def provide(source: Callable[[], list[Entry]] | None) -> None:
    """Say where the entries come from, or forget them."""
    _Held.source, _Held.index = source, None


def of_site() -> Index:
    if _Held.index is None:
        if _Held.source is None:
            raise NotDownloadedError
        _Held.index = Index(_Held.source())
    return _Held.index


@tables.derived
def _amended(site: Index) -> Index:
    amend = tables.in_service().amend_species
    return amend(site) if amend else site


def index() -> Index:
    """Under the rules in service."""
    return _amended(of_site())


def packed() -> str:
    return json.dumps(index().entries, ensure_ascii=False, separators=(",", ":"))


def unpacked(text: str) -> list[Entry]:
    return [Entry(*row) for row in json.loads(text)]


def suggest(text: str) -> list[Entry]:
    return index().suggest(text) if text.strip() else []
