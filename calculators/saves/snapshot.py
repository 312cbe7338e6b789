"""A game with the JSON text of each of its parts, so that a change writes only what it touched."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, get_args, get_type_hints

from calculators.base import codec
from calculators.base.records import working_copy
from calculators.play import events, model
from calculators.play.model import MOST_RECORDS, Game
from calculators.saves import fight_text, patches
from calculators.saves.packing import compact
from calculators.saves.patches import Patch

State = dict[str, Any]
Part = tuple[str, ...]
"""A field of the game, then an id if that field holds records."""
_FIGHT: Part = (fight_text.KEY,)
_HINTS = get_type_hints(Game, include_extras=True)


def read(state: State) -> Game:
    game = codec.decode(Game, state)
    model.check(game)
    return game


def check_log(game: Game, start: int = 0) -> None:
    for entry in game.fight.log[start:] if game.fight else []:
        events.check(codec.decode(dict[str, Any], entry).get("events"))


def _value(game: Game, part: Part) -> Any:  # noqa: ANN401
    held = getattr(game, part[0])
    return held.get(part[1]) if part[1:] else held


def _decoded(part: Part, data: object) -> Any:  # noqa: ANN401
    hint = _HINTS[part[0]]
    return codec.decode(get_args(hint)[0] if part[1:] else hint, data)


def _text(part: Part, data: object) -> str:
    return f"{compact(part[-1])}:{compact(data)}"


def _reached(draft: Game) -> Iterator[Part]:
    for name in _HINTS:
        if name in MOST_RECORDS:
            yield from ((name, id) for id in getattr(draft, name).originals)
        else:
            yield (name,)


@dataclass(frozen=True)
class Snapshot:
    game: Game
    """For reading only."""
    texts: dict[str, dict[Part, str]]
    """By the game's fields."""
    fight: fight_text.Pieces
    """What the fight's text is made of."""

    @classmethod
    def of(cls, game: Game) -> "Snapshot":
        texts: dict[str, dict[Part, str]] = {}
        for name, data in codec.encode(game).items():
            parts = (
                {(name, id): data[id] for id in data} if name in MOST_RECORDS else {(name,): data}
            )
            texts[name] = {part: _text(part, each) for part, each in parts.items()}
        return cls(game, texts, fight_text.of(game.fight) if game.fight else {})

    @property
    def text(self) -> str:
        pieces: list[str] = []
        for name, texts in self.texts.items():
            inner = ",".join(texts.values())
            pieces += [",", f'"{name}":{{', inner, "}"] if name in MOST_RECORDS else [",", inner]
        return "".join(["{", *pieces[1:], "}"])

    @cached_property
    def length(self) -> int:
        return sum(sum(map(len, texts.values())) for texts in self.texts.values())

    def draft(self) -> Game:
        return working_copy(self.game)

    def sealed(self, draft: Game) -> tuple["Snapshot", Patch]:
        """What a draft of it has become, and the patch that leads back.

        Each part that changed is read again: a save that could not be would lose the whole game.
        """
        reached = list(_reached(draft))
        for name in MOST_RECORDS:
            getattr(draft, name).seal()
        model.check(draft)
        pieces, way_back, texts = self.fight, list[list[Any]](), dict(self.texts)
        if self.game.fight and draft.fight:
            reached.remove(_FIGHT)
            pieces, way_back = fight_text.rewritten(pieces, self.game.fight, draft.fight)
            texts[fight_text.KEY] = {_FIGHT: fight_text.text(pieces)}
        elif draft.fight:
            pieces = fight_text.of(draft.fight)
        changed = [part for part in reached if _value(self.game, part) != _value(draft, part)]
        texts |= {name: texts[name].copy() for name in {part[0] for part in changed}}
        for part in changed:
            old, new = (codec.encode(_value(game, part)) for game in (self.game, draft))
            is_record = part[0] in MOST_RECORDS
            way_back += [[list(part)]] if is_record and not old else patches.between(new, old, part)
            if is_record and not new:
                del texts[part[0]][part]
            else:
                _decoded(part, new)
                texts[part[0]][part] = _text(part, new)
        return Snapshot(draft, texts, pieces), way_back

    def patched(self, patch: Patch) -> tuple["Snapshot", Patch]:
        """With the patch applied, and the one that leads back."""
        draft, of_fight = self.draft(), [step for step in patch if step[0][0] == fight_text.KEY]
        if draft.fight and all(map(fight_text.is_within, of_fight)):
            fight_text.apply(draft.fight, of_fight)
            patch = [step for step in patch if step[0][0] != fight_text.KEY]
        paths = (path for path, *_ in patch)
        parts = dict.fromkeys(tuple(path[: 2 if path[0] in MOST_RECORDS else 1]) for path in paths)
        state: State = {name: {} for name in MOST_RECORDS}
        for part in parts:
            data = codec.encode(_value(self.game, part))
            if not part[1:]:
                state[part[0]] = data
            elif data is not None:
                state[part[0]][part[1]] = data
        state = patches.applied(state, patch)
        for part in parts:
            _put(draft, part, state)
        check_log(draft, _shared_entries(self.game, draft))
        return self.sealed(draft)


def _put(draft: Game, part: Part, state: State) -> None:
    name = part[0]
    if name not in MOST_RECORDS:
        setattr(draft, name, _decoded(part, state[name]))
    elif part[1] not in state[name]:
        getattr(draft, name).remove(part[1])
    elif (record := _decoded(part, state[name][part[1]])).id == part[1]:
        getattr(draft, name).put(record)
    else:
        raise codec.ShapeError


def _shared_entries(old: Game, new: Game) -> int:
    """How many the two logs begin with."""
    logs = [game.fight.log if game.fight else [] for game in (old, new)]
    shared = min(map(len, logs))
    return shared if logs[0][:shared] == logs[1][:shared] else 0


def without_log(game: Game) -> Game:
    return replace(game, fight=game.fight and replace(game.fight, log=[]))
