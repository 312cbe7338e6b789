"""What a pasted table does to items, whose figures may also have been noted in play."""

from dataclasses import replace

from calculators.base import typed
from calculators.data import tables
from calculators.house import rows
from calculators.house.pasting import Pasting
from calculators.play import house_rules
from calculators.play.commands import Command
from calculators.play.model import Game, ItemNotes
from calculators.play.team import bag
from calculators.screens.house import changes, item
from calculators.screens.house.changes import RowChange, Shift


def _emptied_notes(game: Game, pasting: Pasting) -> dict[str, ItemNotes]:
    """A cell that holds no positive number is 0, or says that there is none."""
    found: dict[str, ItemNotes] = {}
    for name, cells in pasting.pasted.items():
        columns = [column for column, text in cells.items() if not typed.integer(text)]
        found |= item.emptied_notes(game, name, columns)
    return found


def commands(game: Game, pasting: Pasting) -> list[Command]:
    return item.noting(_emptied_notes(game, pasting))


def listed(game: Game, pasting: Pasting) -> list[RowChange]:
    """For an item that is known already, from what counts now to what will."""
    amendment, now = pasting.amendment, bag.known(game)
    with tables.serving(amendment.ruleset):
        coming = bag.known(replace(game, items=game.items | _emptied_notes(game, pasting)))
    found = {each.name: each for each in changes.of_table(amendment, "objets")}
    for name in (each for each in pasting.pasted if each in now and each in coming):
        before, after = item.cells_of(now[name]), item.cells_of(coming[name])
        shifts = [Shift(e, before[e], after[e]) for e in before if before[e] != after[e]]
        line = amendment.lines[rows.id_of("objets", name)]
        found[name] = RowChange("objets", name, "changed", shifts, line)
    for name, change in found.items():
        if change.kind == "removed" and house_rules.outlives_its_row(game, name):
            found[name] = change._replace(kind="unruled")
    return list(found.values())
