"""Finding an entry from what someone types."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from heapq import nlargest
from itertools import chain, compress, repeat
from operator import contains

from calculators.base import limits, typed
from calculators.data.pokedex.entry import Entry

SUGGESTIONS = 6
_WORD = re.compile(r"[^\W\d]+[♀♂]?|\d+")
_LONGEST_NAME = 8
"""In words."""
_NUMBER = re.compile(r"(?:n[oº]?|num(?:ero)?)?0*([0-9]{1,4})")
_ONE_SLIP = 0.75


@lru_cache(maxsize=256)
def key(name: str) -> str:
    plain = typed.fold(name).replace("♀", " f").replace("♂", " m")
    return re.sub(r"[\W_]", "", re.sub(r"\b(f)emelle\b|\b(m)ale\b", r"\1\2", plain))


def _holding(part: str, keys: list[str]) -> Iterator[str]:
    """With no loop in Python, which is slow in a browser that has only just started it."""
    return compress(keys, map(contains, keys, repeat(part)))


def _likeness(typed_key: str, known: str) -> float:
    return SequenceMatcher(None, typed_key, known).ratio()


class Index:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.by_name = {entry.name: entry for entry in entries}
        # A French name wins over an English one, and a species over its forms.
        self._by_key = {entry.keys[0]: entry for entry in entries}
        for entry in entries:
            for other in entry.keys[1:]:
                self._by_key.setdefault(other, entry)
        self._keys = sorted(self._by_key, key=lambda known: bool(self._by_key[known].kind))
        self._by_number = {entry.number: entry for entry in reversed(entries)}
        # A near miss asks twice: for its message, and for its buttons.
        self._close_to = lru_cache(maxsize=8)(self._search_close_to)

    def named(self, text: str) -> Entry | None:
        return self._by_key.get(key(text[: 2 * limits.NAME_LENGTH]))

    def within(self, text: str) -> Entry | None:
        """The first species in a name such as « Ronflex 2 » or « Le Ronflex de Léa »."""
        words = list(_WORD.finditer(text[: limits.NAME_LENGTH]))
        runs = (
            text[first.start() : last.end()]
            for at, first in enumerate(words)
            for last in reversed(words[at : at + _LONGEST_NAME])
        )
        return self.named(text) or next(filter(None, map(self.named, runs)), None)

    def find(self, text: str) -> Entry | None:
        """By its name or its number."""
        number = _NUMBER.fullmatch(key(text[: 2 * limits.NAME_LENGTH]))
        return self.named(text) or (self._by_number.get(int(number[1])) if number else None)

    def guess(self, text: str) -> Entry | None:
        """The first suggestion, if the text is its name, the start of it, or a slip from it."""
        wanted = key(text[: limits.NAME_LENGTH])
        for entry in self.suggest(text)[:1]:
            if any(k.startswith(wanted) or _likeness(wanted, k) >= _ONE_SLIP for k in entry.keys):
                return entry
        return self.find(text)

    def suggest(self, text: str) -> list[Entry]:
        """Names that start so, then those that hold it; failing both, those that are close."""
        wanted, exact = key(text[: limits.NAME_LENGTH]), self.find(text)
        holding = list(_holding(wanted, self._keys)) if wanted else []
        starting = compress(holding, map(str.startswith, holding, repeat(wanted)))
        keys = [*starting, *holding] if holding or exact else self._close_to(wanted)
        found = [*filter(None, [exact]), *(self._by_key[known] for known in keys[:50])]
        return list({entry.name: entry for entry in found}.values())[:SUGGESTIONS]

    def _search_close_to(self, wanted: str) -> list[str]:
        """By shared pairs of letters, which is quick enough for each keystroke."""
        pairs = {wanted[at : at + 2] for at in range(min(len(wanted), 30) - 1)}
        shared = Counter(chain.from_iterable(_holding(pair, self._keys) for pair in sorted(pairs)))
        scores = {
            known: count / (len(known) + len(wanted)) + (0.05 if known[0] == wanted[0] else 0)
            for known, count in shared.items()
            if count > 1 and count * 2.5 >= len(pairs)
        }
        likely = nlargest(SUGGESTIONS, scores, key=scores.__getitem__)
        likely.sort(key=lambda known: -_likeness(wanted, known))
        # After a French name, an English lookalike would show up as an unrelated species.
        in_french = [known for known in likely if known == self._by_key[known].keys[0]]
        return in_french if in_french[:1] == likely[:1] else likely

    @cached_property
    def _previous(self) -> dict[str, Entry]:
        return {name: entry for entry in reversed(self.entries) for name in entry.evolutions}

    def previous(self, entry: Entry) -> Entry | None:
        return self._previous.get(entry.name)

    def base_of(self, entry: Entry) -> Entry:
        """What it is outside a fight."""
        return self.by_name[entry.turns_from] if entry.turns_from else entry

    def leads_to(self, entry: Entry, later: Entry) -> bool:
        """Whether one evolves into the other, in any number of steps."""
        names = list(entry.evolutions)
        for name in names:
            names += [each for each in self.by_name[name].evolutions if each not in names]
        return later.name in names

    def family(self, entry: Entry) -> list[list[Entry]]:
        """Its evolution line, stage by stage. A form taken in a fight has that of its base."""
        line = [self.base_of(entry)]
        while (earlier := self._previous.get(line[-1].name)) and earlier not in line:
            line.append(earlier)
        stages, seen = [[line[-1]]], {line[-1].name}
        while names := [n for each in stages[-1] for n in each.evolutions if n not in seen]:
            seen.update(names)
            stages.append([self.by_name[name] for name in dict.fromkeys(names)])
        return stages

    def forms_of(self, entry: Entry) -> list[Entry]:
        return [
            other
            for other in self.entries
            if entry.number and other.number == entry.number and other is not entry
        ]
