"""The names in a text that lead somewhere: a PNJ, a scene, a route, a page or a species."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from calculators.base import typed
from calculators.data import pokedex
from calculators.data.pokedex.index import Index
from calculators.play import campaign
from calculators.play.model import Game
from calculators.screens.shell import pieces

_WORD = re.compile(r"\w+")


class Span(NamedTuple):
    text: str
    press: str = ""
    species: str = ""


_Targets = dict[str, list[Span]]
"""By first word. Each has its name folded as its text."""


def _by_first_word(targets: Iterable[Span]) -> _Targets:
    found: _Targets = {}
    for each in targets:
        name = typed.fold_in_place(each.text)
        # A single letter would be found everywhere.
        if len(name) > 1 and (first := _WORD.match(name)):
            found.setdefault(first[0], []).append(each._replace(text=name))
    return found


@lru_cache(maxsize=1)
def _species(index: Index) -> _Targets:
    return _by_first_word(Span(each.name, species=each.name) for each in index.entries)


def _of_campaign(game: Game, but: str) -> Iterator[Span]:
    named = {
        "visit:npc-sheet,": pieces.by_id(campaign.npcs(game)),
        "visit:scene,": pieces.by_id(game.preparations),
        "route:": pieces.by_id(game.routes),
        "visit:page,": pieces.by_id(game.pages),
    }
    for press, names in named.items():
        yield from (Span(name, press + id) for id, name in names.items() if id != but)


def _is_at(name: str, text: str, folded: str, start: int) -> bool:
    """A name of one word needs its capital, or « Plage » would mark every beach."""
    end = start + len(name)
    is_whole = folded.startswith(name, start) and not folded[end : end + 1].isalnum()
    return is_whole and (" " in name or not text[start].islower())


def spans(game: Game, text: str, but: str = "") -> list[Span]:
    """The whole text, in order. The longest name wins, then the campaign's own."""
    if not text:
        return []
    own, species = _by_first_word(_of_campaign(game, but)), _species(pokedex.index())
    folded, found, done = typed.fold_in_place(text), [], 0
    for word in _WORD.finditer(folded):
        start = word.start()
        if start < done or (word[0] not in own and word[0] not in species):
            continue
        candidates = (*own.get(word[0], ()), *species.get(word[0], ()))
        if matches := [each for each in candidates if _is_at(each.text, text, folded, start)]:
            best = max(matches, key=lambda each: len(each.text))
            found.append(Span(text[done:start]))
            done = start + len(best.text)
            found.append(best._replace(text=text[start:done]))
    return [*found, Span(text[done:])]


def from_afar(game: Game, text: str, but: str) -> list[Span]:
    """For another page than the campaign's, to which its names then lead."""
    found = spans(game, text, but)
    return [each._replace(press=each.press.replace("visit:", "go-and-visit:")) for each in found]
