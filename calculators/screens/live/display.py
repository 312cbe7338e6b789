"""The table's screen. It is given the players' view, and nothing else of the game."""

from typing import NamedTuple

from calculators.play.public import TableView, Token
from calculators.screens.fight.arena import ROWS, row_of

_TURNS, _DICE, _ODDS = 8, 12, 8


class DisplayZone(NamedTuple):
    side: str
    zone: str
    tokens: list[Token]


class DisplayView(NamedTuple):
    seen: TableView | None
    active: str
    zones: list[DisplayZone]
    is_crowded: bool = False
    other_odds: int = 0
    is_remote: bool = False
    is_cut_off: bool = False


def view(seen: TableView | None) -> DisplayView:
    if seen is None:
        return DisplayView(None, "", [])
    rows = [DisplayZone(side, zone, []) for side, zone in ROWS]
    for each in seen.field:
        rows[ROWS.index(row_of(each.side, each.position))].tokens.append(each)
    active = next((each.name for each in seen.field if each.is_active), "")
    short = seen._replace(order=seen.order[:_TURNS], dice=seen.dice[:_DICE], odds=seen.odds[:_ODDS])
    is_crowded = len(seen.field) > _TURNS or bool(seen.odds)
    return DisplayView(short, active, rows, is_crowded, len(seen.odds[_ODDS:]))
