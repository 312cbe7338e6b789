"""What a parcel from the GM has brought a player, so that nothing arrives unseen."""

from dataclasses import dataclass
from typing import Literal

from calculators.play.model import Game

KEPT = 8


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
