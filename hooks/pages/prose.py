"""Finish the running text of a page."""

import re

from calculators import french

_TAG = re.compile(r"(<[^>]*>)")
_VERBATIM = re.compile(r"(<(code|odyssey-calculator)\b.*?</\2>)", re.DOTALL)


def polish(html: str) -> str:
    parts = _VERBATIM.split(html)
    return "".join(
        part if position % 3 else _typeset(part)
        for position, part in enumerate(parts)
        if position % 3 != 2
    )


def _typeset(html: str) -> str:
    return "".join(part if part[:1] == "<" else french.typeset(part) for part in _TAG.split(html))
