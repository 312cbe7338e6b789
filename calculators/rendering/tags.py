"""The markup of long lists. It seldom changes, and a template would loop over it at each tap."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from markupsafe import Markup

_OPTION = Markup('<option value="%s"%s>%s</option>')
_TICK = Markup('<label><input type="checkbox" name="%s" value="%s"%s><span>%s</span></label>')
_Labels = tuple[tuple[str, str], ...]


@lru_cache(maxsize=128)
def _options(labels: _Labels, chosen: str | None) -> Markup:
    tags = (
        _OPTION % (value, " selected" if value == chosen else "", text) for value, text in labels
    )
    return Markup().join(tags)


@lru_cache(maxsize=64)
def _ticks(labels: _Labels, name: str, ticked: tuple[str, ...]) -> Markup:
    tags = (_TICK % (name, v, " checked" if v in ticked else "", text) for v, text in labels)
    return Markup().join(tags)


def options(labels: Mapping[str, str], chosen: str | None) -> Markup:
    return _options(tuple(labels.items()), chosen)


def ticks(labels: Mapping[str, str], name: str, ticked: Collection[str]) -> Markup:
    return _ticks(tuple(labels.items()), name, tuple(ticked))
