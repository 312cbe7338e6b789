"""What a command has caused, as JSON with named fields. `templates/events.html` words it."""

from typing import Any

from calculators.base import codec
from calculators.play.combatant import Combatant

Event = dict[str, Any]

# Each kind's fields. `who` and `other` are names, as they were then.
KINDS = {
    kind: frozenset(["kind", *fields.split()])
    for kind, fields in {
        "new-fight": "",
        "terrain": "",
        "weather": "weather",
        "surprise": "side",
        "enters": "who",
        "leaves": "who",
        "crowded": "side zone",
        "selfish": "who",
        "initiative": "who score when dice",
        "ready": "who dice",
        "round": "round",
        "pursuit": "side",
        "give-way": "who other",
        "pass": "who",
        "other": "who deed",
        "moves": "who zone",
        "item": "who item hp",
        "attack": "who move",
        "charges": "who move",
        "hindered": "who effect dice",
        "hit": "precision dice",
        "miss": "precision dice",
        "immune": "who effect",
        "spared": "who effect cause",
        "boosted": "who effect",
        "stacks": "who effect count",
        "set-talent": "who talent is_on",
        "dodged": "who effect",
        "left-out": "who",
        "announced": "count amount",
        "lingers": "who effect",
        "despite": "who effect cause",
        "flees": "who",
        "wrong-gem": "item form",
        "reflected": "who effect dice",
        "endures": "who effect",
        "damage": "who effect amount hp temporary dice",
        "shield": "who effect amount temporary dice",
        "healed": "who effect hp",
        "faints": "who effect",
        "status": "who effect",
        "reminder": "who effect",
        "unreminded": "who effect",
        "cured": "who effect dice",
        "uncured": "who effect dice",
        "triggered": "who effect dice",
        "untriggered": "who effect dice",
        "skips": "who effect",
        "ko": "who had_form",
        "waived": "who prompt",
        "form": "who form hp",
        "giant": "who form",
        "reverts": "who hp",
        "set": "who hp temporary",
        "set-initiative": "who score",
        "set-friendship": "who friendship",
        "end": "",
        "again": "",
        "called-off": "",
        "friendship": "who roll before after dice",
        "joins": "who trainer friendship",
        "returns": "who friendship",
        "evolves": "who species friendship",
        "centre": "who count cost money",
        "edited": "who",
        "removed": "who",
        "money": "who amount money",
        "bag": "who item count",
        "lacks": "who item",
        "lure": "who other resistance dice",
        "escapes": "who",
        "caught": "who",
        "boxed": "who",
        "unboxed": "who",
        "ranked": "who count",
        "pictured": "who",
        "unpictured": "who",
        "reward": "names money gifts badge",
        "played": "who is_on",
        "planned": "who",
        "written": "who",
        "torn": "who",
        "ruled": "names count",
        "reveals": "",
        "new-day": "",
        "uncast": "names",
        "imported": "",
        "synced": "who",
        "wiped": "",
    }.items()
}
WHO_ID, OTHER_ID, IS_OFFSTAGE = "who_id", "other_id", "is_offstage"
_REFERENCES = frozenset([WHO_ID, OTHER_ID, IS_OFFSTAGE])
"""Where a name is a Pokémon's: its id, and whether it was off the field. Format 2 lacks them."""
_NUMBERS = (
    "after amount before cost count friendship hp money precision resistance round score temporary"
)
_TYPES: dict[str, Any] = {
    **dict.fromkeys(_NUMBERS.split(), int),
    "dice": list[int],
    "names": list[str],
    "gifts": dict[str, int],
    "had_form": bool,
    "is_on": bool,
    IS_OFFSTAGE: bool,
}


def type_of(field: str) -> Any:  # noqa: ANN401
    return _TYPES.get(field, str)


def new(kind: str, **fields: object) -> Event:
    event = {"kind": kind, **fields}
    if event.keys() != KINDS[kind]:
        raise TypeError(f"The event {kind} has the fields {sorted(KINDS[kind])}")
    if isinstance(who := fields.get("who"), Combatant):
        event |= {"who": who.name, WHO_ID: who.id}
        if who.fighter.place != "field":
            event[IS_OFFSTAGE] = True
    if isinstance(other := fields.get("other"), Combatant):
        event |= {"other": other.name, OTHER_ID: other.id}
    return event


def opens_fight(event: Event) -> bool:
    """Whether it is one of the initiative rolls that end the set-up."""
    return event["kind"] == "initiative" and not event["when"]


def check(events: object) -> None:
    """For a list of events that comes from a save."""
    for event in codec.decode(list[dict[str, Any]], events):
        if frozenset(event) - _REFERENCES != KINDS.get(codec.decode(str, event.get("kind"))):
            raise codec.ShapeError
        for name, value in event.items():
            codec.decode(type_of(name), value)
