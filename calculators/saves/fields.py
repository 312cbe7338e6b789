"""A game as flat records of fields, which is what two devices compare and merge."""

from functools import cache
from typing import Any, get_type_hints

from calculators.base import codec, limits
from calculators.play import model
from calculators.play.model import Game

Values = dict[str, Any]

# A record's key is its kind, then its id or its name.
TRAINER, POKEMON, SCENE, ROUTE, ITEM, BEHAVIOUR, CAMPAIGN = "t", "p", "s", "r", "i", "b", "c"
PAGE, RULE = "n", "h"
TABLES = {
    TRAINER: "trainers",
    POKEMON: "pokemon",
    SCENE: "preparations",
    ROUTE: "routes",
    PAGE: "pages",
    RULE: "rules",
    ITEM: "items",
    BEHAVIOUR: "behaviours",
}
OWNER, GONE = "owner", "is_gone"
SAME_AS = "same_as"
"""For a trainer who only stands in for another: that one's id. No game holds it, nor `GONE`."""
TREATMENTS = TREATED, SPARE, REVIVED = "treated", "spare", "revived"
LEFT_BY_CARE = "left_by_care"
_REQUIRED = object()
_FIGURES = ("types", "hp", "damage", "speed")

# What each field is until someone sets it. A link holds them in this order: add at the end only.
BLANK: dict[str, Values] = {
    TRAINER: {
        "name": _REQUIRED,
        "money": 0,
        "medium": False,
        "megas_today": 0,
        "notes": "",
        "is_npc": False,
        "badges": [],
        "picture": "",
    },
    POKEMON: {
        **dict.fromkeys((OWNER, "name"), _REQUIRED),
        "species": "",
        **dict.fromkeys(_FIGURES, _REQUIRED),
        "level": 1,
        "wounds": 0,
        "friendship": 0,
        "rank": 0,
        **dict.fromkeys(("nature", "talent", "sex"), ""),
        "moves": [],
        "forms": [],
        "notes": "",
        "statuses": [],
        "past_owners": [],
        "healed": 0,
        "topped_up": 0,
        TREATED: 0,
        SPARE: 0,
        REVIVED: 0,
        LEFT_BY_CARE: 0,
        "gm_notes": "",
        "in_box": False,
        "picture": "",
    },
    SCENE: {
        "name": _REQUIRED,
        "rank": 0,
        "npc": None,
        "npc_on_field": 1,
        "wild": [],
        **dict.fromkeys(("landscape", "weather", "notes"), ""),
        "closed": False,
        "room": 0,
        "evening": 0,
        "is_played": False,
        "given": [],
        "reward": codec.encode(model.Reward()),
        "picture": "",
    },
    ROUTE: {"name": _REQUIRED, "rank": 0, "species": []},
    PAGE: {"name": _REQUIRED, "rank": 0, "text": "", "is_shared": False},
    RULE: {
        **dict.fromkeys(("table", "name"), _REQUIRED),
        "rank": 0,
        "cells": {},
        "rows": [],
        "is_removed": False,
        "picture": "",
    },
    ITEM: {"kind": _REQUIRED, "amount": 0, "price": 0},
    BEHAVIOUR: {"steps": _REQUIRED},
    CAMPAIGN: {"name": "", "evening": 1, "chronicle": []},
}
SETS = ("badges", "statuses", "past_owners")
"""Each member is a field of its own, such as `badges:Roche`, which holds a list of it or none."""
BAG = "bag"
_BOUNDS = {
    "money": (-limits.MONEY, limits.MONEY),
    BAG: (0, limits.FIGURE),
    **dict.fromkeys(TREATMENTS, (0, limits.MONEY)),
}
REQUIRED = {
    kind: [name for name, value in blanks.items() if value is _REQUIRED]
    for kind, blanks in BLANK.items()
}


def kind_of(key: str) -> str:
    return key[0]


def id_of(key: str) -> str:
    return key[1:]


def group(field: str) -> str:
    return field.partition(":")[0]


def is_counter(field: str) -> bool:
    """Whether its changes add up across devices."""
    return group(field) in _BOUNDS


def bounded(counter: str, total: int) -> int:
    low, high = _BOUNDS[group(counter)]
    return max(low, min(total, high))


def blank(key: str, field: str) -> object:
    if field == GONE:
        return False
    return 0 if group(field) == BAG else BLANK[kind_of(key)][group(field)]


def members(name: str, items: list[Any]) -> Values:
    found: Values = {}
    for item in items:
        found.setdefault(f"{name}:{item['name'] if name == 'statuses' else item}", []).append(item)
    return found


def _flat(kind: str, record: Any) -> Values:  # noqa: ANN401
    if kind == BEHAVIOUR:
        return {"steps": record}
    source = record | record.get("figures", {})
    values: Values = {}
    for name in BLANK[kind]:
        values |= members(name, source[name]) if name in SETS else {name: source[name]}
    return values | {f"{BAG}:{name}": count for name, count in record.get(BAG, {}).items()}


def of_game(game: Game) -> dict[str, Values]:
    """Trainers come before their Pokémon."""
    found = {CAMPAIGN: {name: codec.encode(getattr(game, name)) for name in BLANK[CAMPAIGN]}}
    for kind, table in TABLES.items():
        for id, record in codec.encode(getattr(game, table)).items():
            found[kind + id] = _flat(kind, record)
    return found


def record(key: str, values: Values) -> Any:  # noqa: ANN401
    """As a game holds it, in JSON. A trainer's rank is each device's own, and is left out."""
    kind = kind_of(key)
    if kind == BEHAVIOUR:
        return values["steps"]
    built: Values = {name: [] if name in SETS else values[name] for name in BLANK[kind]}
    bag = {}
    for field, value in values.items():
        name, _, member = field.partition(":")
        if name in SETS:
            built[name] += value
        elif name == BAG:
            bag[member] = value
    if kind == TRAINER:
        built[BAG] = bag
    if kind == POKEMON:
        built["figures"] = {name: built.pop(name) for name in _FIGURES}
        built["past_owners"].sort()
    return built if kind == ITEM else built | {"id": id_of(key)}


@cache
def _hints(kind: str) -> dict[str, Any]:
    shapes: dict[str, tuple[type, ...]] = {
        TRAINER: (model.Trainer,),
        POKEMON: (model.Pokemon, model.Figures),
        SCENE: (model.Preparation,),
        ROUTE: (model.Route,),
        PAGE: (model.Page,),
        RULE: (model.HouseRule,),
        ITEM: (model.ItemNotes,),
        CAMPAIGN: (Game,),
    }
    hints = {"name": model.Name, "steps": model.Behaviour}
    for shape in shapes.get(kind, ()):
        hints |= get_type_hints(shape, include_extras=True)
    known = {name: hints[name] for name in BLANK[kind]}
    return known | {OWNER: model.Id} if kind == POKEMON else known


def check_key(key: str) -> None:
    if key != CAMPAIGN:
        is_named = TABLES[kind_of(key)] in ("items", "behaviours")
        codec.decode(model.Name if is_named else model.Id, id_of(key))


def checked(key: str, field: str, value: object) -> Any:  # noqa: ANN401
    """A value from outside, written as this release would write it."""
    name, colon, member = field.partition(":")
    codec.decode(model.Name, member)
    if field == GONE and key != CAMPAIGN:
        return codec.decode(bool, value)
    if field == SAME_AS and kind_of(key) == TRAINER:
        return "" if value == "" else codec.decode(model.Id, value)
    if name == BAG and colon and kind_of(key) == TRAINER:
        return codec.decode(model.Count, value)
    value = codec.encode(codec.decode(_hints(kind_of(key))[name], value))
    if colon and not (name in SETS and members(name, value).keys() <= {field}):
        raise codec.ShapeError
    return value
