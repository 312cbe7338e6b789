"""The migration from format 1. It works on plain JSON, which is checked afterwards."""

from typing import Any

from calculators.saves import patches
from calculators.saves.snapshot import State

# An event was `who`, `what`, `figures` and `dice`. For each kind: the new names of the first two,
# then those of its figures. A dash drops a value, and a plus keeps the dice.
_EVENTS = {
    "damage": "who effect amount hp temporary +",
    "attack": "who move",
    "hit": "- - precision +",
    "miss": "- - precision +",
    "round": "- - round",
    "ko": "who had_form",
    "shield": "who effect amount temporary +",
    "healed": "who effect hp",
    "moves": "who zone",
    "initiative": "who when score +",
    "give-way": "who other",
    "friendship": "who roll before after +",
    "waived": "who prompt",
    "item": "who item hp",
    "other": "who deed",
    "form": "who form hp",
    "giant": "who form",
    "reverts": "who - hp",
    "set": "who - hp temporary",
    "joins": "who trainer friendship",
    "evolves": "who species friendship",
    "centre": "who - count cost money",
    **dict.fromkeys(("status", "reminder", "immune", "skips"), "who effect"),
    **dict.fromkeys(("hindered", "cured", "uncured"), "who effect +"),
    **dict.fromkeys(("pursuit", "surprise"), "side"),
    **dict.fromkeys(("pass", "enters", "leaves", "selfish", "edited", "removed"), "who"),
    **dict.fromkeys(("new-fight", "end", "terrain", "new-day", "imported", "wiped"), ""),
}
_REACTIONS = {"tick": ("turn_end", "hurt"), "recovery": ("turn_start", "end")}
# The events that show that a fight has done something to a Pokémon.
_AFFECTING = ("damage", "status", "reminder", "ko")


def _event(old: State) -> State:
    names = _EVENTS[old["kind"]].split()
    values = [old["who"], old["what"], *old["figures"]]
    named = dict(zip((name for name in names if name != "+"), values, strict=False))
    event = {"kind": old["kind"], **named, **({"dice": old["dice"]} if "+" in names else {})}
    event.pop("-", None)
    return event | {"had_form": bool(old["what"])} if "had_form" in event else event


def _prompt(old: State) -> State:
    prompt = {
        "kind": old["kind"],
        "fighter": old["fighter"],
        "arrival": old["entry"],
        "reaction": None,
    }
    if old["kind"] not in _REACTIONS:
        return prompt
    moment, verb = _REACTIONS[old["kind"]]
    rest = {"rank": 0, "recipient": None, "effect": "", "has_passed": False}
    reaction = {"source": old["status"], "moment": moment, "verb": verb, **rest}
    return prompt | {"kind": "reaction", "reaction": reaction}


def _fighters(old: State, log: list[State]) -> list[State]:
    """With the numbers that format 1 worked out each time, and what the log shows of each."""
    fight = old["fight"]
    cards = [*fight["guests"], *(card for trainer in old["trainers"] for card in trainer["team"])]
    names = {card["id"]: card["name"] for card in cards}
    affected = {e["who"] for entry in log for e in entry["events"] if e["kind"] in _AFFECTING}
    fighters, taken = [], set()
    for fighter in fight["fighters"]:
        name = label = names[fighter["id"]]
        number = 1
        while label in taken:
            number += 1
            label = f"{name} {number}"
        taken.add(label)
        added: State = {"stacks": {}, "charged": None, "last_effects": [], "started": []}
        fighters.append(fighter | added | {"number": number, "was_affected": label in affected})
    return fighters


def state(old: State, log: list[State] | None = None) -> State:
    if old["fight"] is None:
        return old
    fight = {key: value for key, value in old["fight"].items() if key != "clock"}
    fight |= {
        "fighters": _fighters(old, log or []),
        "prompts": list(map(_prompt, fight["prompts"])),
    }
    return old | {"fight": fight | {"weather": "", "log": log or []}}


def _reachable(start: State, steps: list[State]) -> list[State]:
    """The states that the steps lead to, nearest first."""
    states = [start]
    for step in reversed(steps):
        states.append(patches.applied(states[-1], step["patch"]))
    return states[1:]


def with_history(current: State, past: dict[str, Any]) -> tuple[State, dict[str, Any]]:
    """Walk through every state, migrate each, and take the differences again.

    The log was the steps since the fight was opened. It now belongs to the fight.
    """
    undo, redo = past["undo"], past["redo"]
    old = [*reversed(_reachable(current, undo)), current, *_reachable(current, redo)]
    told = [list(map(_event, step["events"])) for step in (*undo, *reversed(redo))]
    states = [state(old[0])]
    log: list[State] = []
    for events, each in zip(told, old[1:], strict=True):
        if each["fight"] is None or (events and events[0]["kind"] == "new-fight"):
            log = []
        log = [*log, {"events": events}] if events and each["fight"] else log
        states.append(state(each, log))
    steps = list(zip(told, states, states[1:], strict=False))
    behind, ahead = steps[: len(undo)], reversed(steps[len(undo) :])
    return states[len(undo)], past | {
        "undo": [{"events": events, "patch": patches.between(b, a)} for events, a, b in behind],
        "redo": [{"events": events, "patch": patches.between(a, b)} for events, a, b in ahead],
    }


def upgraded(document: State) -> State:
    if "history" not in document:
        return document | {"game": state(document["game"])}
    game, past = with_history(document["game"], document["history"])
    return document | {"game": game, "history": past}
