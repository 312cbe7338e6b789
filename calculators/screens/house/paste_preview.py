"""What a pasted table would change, and each of its mistakes."""

from typing import NamedTuple

from calculators.data import tables
from calculators.house.pasting import Pasting
from calculators.rules.nature import NatureTable
from calculators.screens.house import changes
from calculators.screens.house.changes import RowChange

Remark = tuple[int, str]
"""A line, or 0, and what is said of it."""


class PastePreview(NamedTuple):
    mistakes: list[Remark]
    notices: list[Remark]
    changes: list[RowChange]
    natures: NatureTable | None = None
    unchanged: int = 0


def view(table: str, pasting: Pasting) -> PastePreview:
    amendment = pasting.amendment
    mistakes = [(max(each.line or 0, 0), each.cause) for each in pasting.mistakes]
    notices = [(each.line or 0, each.cause) for each in pasting.notices]
    if table == "natures":
        with tables.serving(amendment.ruleset):
            return PastePreview(mistakes, notices, [], None if mistakes else tables.natures())
    listed = [
        changes.between(amendment.before.get(id), rule, amendment.lines.get(id, 0))
        for id, rule in amendment.written.items()
        if rule.table == table
    ]
    listed += [
        changes.withdrawal(amendment.before[id])
        for id in amendment.withdrawn
        if amendment.before[id].table == table
    ]
    faulty = {line for line, _ in mistakes if line}
    shown = [e for e in listed if e.line not in faulty and (e.shifts or e.kind != "changed")]
    read = set(amendment.lines.values()) - faulty - {each.line for each in shown}
    return PastePreview(mistakes, notices, shown, None, len(read))
