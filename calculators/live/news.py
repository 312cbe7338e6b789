"""What a parcel from the GM has brought a player, so that nothing arrives unseen."""

from dataclasses import dataclass, replace
from typing import Literal

from calculators.play.model import Game

_KEPT = 8


@dataclass(frozen=True)
class Tiding:
    kind: Literal["money", "item", "badge", "came", "left", "page", "rules"]
    name: str = ""
    change: int = 0


def between(before: Game, after: Game, trainer: str) -> list[Tiding]:
    """Wounds are left out: the player has seen them dealt."""
    found = [Tiding("page", e.name) for e in after.pages if before.pages.get(e.id) != e]
    if list(before.rules) != list(after.rules):
        found.append(Tiding("rules"))
    old, new = (game.trainers.get(trainer) for game in (before, after))
    if old is None or new is None:
        return found
    if new.money != old.money:
        found.append(Tiding("money", change=new.money - old.money))
    gains = {name: count - old.bag.get(name, 0) for name, count in new.bag.items()}
    found += [Tiding("item", name, gain) for name, gain in gains.items() if gain]
    found += [Tiding("badge", name) for name in new.badges if name not in old.badges]
    found += [Tiding("badge", name, -1) for name in old.badges if name not in new.badges]
    had, has = ({e.id: e.name for e in game.owned_by(trainer)} for game in (before, after))
    found += [Tiding("came", name) for id, name in has.items() if id not in had]
    return found + [Tiding("left", name) for id, name in had.items() if id not in has]


def added(unread: list[Tiding], fresh: list[Tiding]) -> list[Tiding]:
    """Each subject once, as it now stands."""
    found = {_subject(each): each for each in unread}
    for each in fresh:
        earlier = found.pop(_subject(each), None)
        if not (earlier and each.kind in ("money", "item")):
            found[_subject(each)] = each
        elif total := each.change + earlier.change:
            found[_subject(each)] = replace(each, change=total)
    return list(found.values())[-_KEPT:]


def _subject(tiding: Tiding) -> tuple[str, str]:
    return "came" if tiding.kind == "left" else tiding.kind, tiding.name
