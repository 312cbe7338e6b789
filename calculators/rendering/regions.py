"""A form as regions, of which only those that have changed are drawn and sent.

A region is the inside of the element that bears its `data-region`. The form's own is `ROOT`.
"""

import re
from collections.abc import Callable, Mapping
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup

from calculators.data import tables

ROOT = ""
Slot = Markup
"""The attribute that gives an element a region: `<div {{ slot }}></div>`."""
_OPENING_TAG = re.compile(r'data-region="([^"]*)"[^>]*>')


class Drawing(NamedTuple):
    frame: str
    """Names what the form shows once it has these regions. The next request gives it back."""
    regions: dict[str, str]
    """Each comes before those that it holds."""

    @property
    def as_sent(self) -> dict[str, object]:
        return {"frame": self.frame, "regions": list(self.regions.items())}


class _Drawn(NamedTuple):
    source: object
    html: str
    slot: Slot
    inner: list[str]
    """The keys of the regions that were drawn while it was."""


class Canvas:
    """What one form was last given."""

    def __init__(self) -> None:
        self._frame = ""
        self._shown: dict[str, _Drawn] = {}
        self._next: dict[str, _Drawn] = {}

    def begin(self) -> None:
        self._next = {}

    def region(self, key: str, source: object, draw: Callable[[], str]) -> Slot:
        """`source` is all that `draw` depends on, but the rules. With None, it is always drawn."""
        if source is not None:
            source = source, tables.in_service()
        known = self._shown.get(key)
        if known and source is not None and known.source == source:
            for each in known.inner:
                self._next[each] = self._shown[each]
        else:
            before = len(self._next)
            html = str(draw())
            inner = list(islice(reversed(self._next), len(self._next) - before))[::-1]
            slot = known.slot if known else Markup('data-region="%s"') % key
            known = _Drawn(source, html, slot, inner)
        self._next[key] = known
        return known.slot

    def filled(self, key: str, html: str) -> Slot:
        """For a region that is drawn already, as a calculator's are."""
        return self.region(key, None, lambda: str(html).strip())

    def finish(self, frame: str) -> Drawing:
        """What a form that shows `frame` lacks."""
        held = self._shown if frame == self._frame else {}
        self._shown = drawn = self._next
        self._frame = str(hash(tuple(each.html for each in drawn.values())))
        lacking = (key for key in drawn if key not in held or held[key].html != drawn[key].html)
        return Drawing(self._frame, {key: drawn[key].html for key in reversed([*lacking])})


def assembled(regions: Mapping[str, str], key: str = ROOT) -> str:
    """One with all those that it holds, as `regions.js` puts them together."""
    return _OPENING_TAG.sub(lambda tag: tag[0] + assembled(regions, tag[1]), regions[key])
