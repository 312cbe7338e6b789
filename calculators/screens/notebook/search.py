"""One search over all that is written in a campaign."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from calculators.base import typed
from calculators.play.model import Game, Pokemon
from calculators.rendering import summary

_AROUND = 45
Kind = Literal["page", "scene", "npc", "trainer", "pokemon", "route"]


class _Source(NamedTuple):
    kind: Kind
    press: str
    title: str
    text: str


class Finding(NamedTuple):
    kind: Kind
    press: str
    title: str
    excerpt: tuple[str, str, str]
    """What comes before the first word found, that word, and what follows."""


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _of_pokemon(card: Pokemon, home: str) -> _Source:
    species = card.species if card.species != card.name else ""
    text = _joined(species, card.notes, card.gm_notes, *(move.name for move in card.moves))
    return _Source("pokemon", f"visit:pokemon,{card.id}", f"{card.name} ({home})", text)


def _sources(game: Game) -> Iterator[_Source]:
    for page in game.pages:
        yield _Source("page", f"visit:page,{page.id}", page.name, page.text)
    for scene in game.preparations:
        reward = summary.reward(scene.reward) if scene.reward else ""
        text = _joined(scene.notes, reward, scene.landscape, scene.weather)
        yield _Source("scene", f"visit:scene,{scene.id}", scene.name, text)
    for each in game.trainers:
        text = _joined(each.notes, *each.badges, *filter(each.bag.get, each.bag))
        if each.is_npc:
            yield _Source("npc", f"visit:npc-sheet,{each.id}", each.name, text)
        else:
            yield _Source("trainer", f"show-player:{each.id}", each.name, text)
    for route in game.routes:
        yield _Source("route", f"route:{route.id}", route.name, ", ".join(route.species))
    for card in game.pokemon:
        yield _of_pokemon(card, game.trainers[card.owner].name)
    for scene in game.preparations:
        yield from (_of_pokemon(card, scene.name) for card in scene.wild)


def _excerpt(text: str, words: list[str]) -> tuple[str, str, str]:
    folded = typed.fold_in_place(text)
    found = ((folded.index(word), len(word)) for word in words if word in folded)
    start, length = next(found, (0, 0))
    first, last = max(start - _AROUND, 0), start + length + _AROUND
    before = ("…" if first else "") + text[first:start]
    after = text[start + length : last] + ("…" if last < len(text) else "")
    return before, text[start : start + length], after


def findings(game: Game, wanted: str) -> list[Finding]:
    """Whatever holds every word, with or without its accents. Titles that hold them come first."""
    words, found = typed.fold_in_place(wanted).split(), []
    for kind, press, title, text in _sources(game):
        missing = [word for word in words if word not in typed.fold_in_place(title)]
        if all(word in typed.fold_in_place(text) for word in missing):
            found.append((bool(missing), Finding(kind, press, title, _excerpt(text, words))))
    return [finding for _, finding in sorted(found, key=lambda pair: pair[0])]
