"""A species' move options, estimated from what it learns in the video games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from calculators.base import french, typed
from calculators.building import video_games
from calculators.building.video_games import Raw
from calculators.rules import zones
from calculators.rules.moves import Effect
from calculators.rules.movesets import Option
from calculators.spreadsheets.findings import nearest
from calculators.spreadsheets.parsers.options import in_order

_LAST_RESORT = "struggle"


class Estimator:
    def __init__(self, tables: Mapping[str, Any]) -> None:
        self._effects: dict[str, Effect] = tables["effets.csv"]
        self._chart = tables["types.csv"]
        self._given: dict[str, set[str]] = {id: set() for id in video_games.moves()}
        ids = {typed.key(move["english"]): id for id, move in video_games.moves().items()}
        for origin in tables["capacites.csv"]:
            for name in origin.moves:
                if typed.key(name) not in ids:
                    known = (move["english"] for move in video_games.moves().values())
                    cause = (
                        f"l’attaque {french.quote(name)} est inconnue : il faut son nom anglais."
                    )
                    origin.row.fault(cause + nearest(name, known))
            named = {ids.get(typed.key(name)) for name in origin.moves}
            for id, move in video_games.moves().items():
                if origin.effect and (id in named or not origin.traits.isdisjoint(move["traits"])):
                    self._given[id].add(origin.effect)

    def estimated(self, raw: Raw, own_types: Sequence[str]) -> list[Option]:
        """One that learns no attack keeps those of its earlier stage, or else has Struggle."""
        learnt, stage = video_games.learnset(raw), raw
        while not self._can_hurt(learnt) and stage["previous"]:
            stage = video_games.species()[stage["previous"]]
            learnt += video_games.learnset(stage)
        by_type: dict[str, list[str]] = {}
        for id in dict.fromkeys(learnt if self._can_hurt(learnt) else [*learnt, _LAST_RESORT]):
            by_type.setdefault(video_games.move_type(id, raw), []).append(id)
        options = (self._option(english, ids) for english, ids in by_type.items())
        return in_order(list(filter(None, options)), own_types)

    def _can_hurt(self, ids: list[str]) -> bool:
        return any("damage" in video_games.moves()[id]["traits"] and self._given[id] for id in ids)

    def _option(self, english: str, ids: list[str]) -> Option | None:
        given = set().union(*(self._given[id] for id in ids))
        effects = tuple(name for name in self._effects if name in given)
        move_type = self._chart.from_english.get(typed.key(english))
        if not move_type or all(self._effects[name].mechanics.widens for name in effects):
            return None
        counts = Counter(video_games.moves()[id]["category"] for id in ids)
        category = zones.SPECIAL if counts["Special"] > counts["Physical"] else zones.PHYSICAL
        return Option(move_type, category, effects)
