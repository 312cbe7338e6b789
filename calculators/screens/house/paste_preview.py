"""What a pasted table would change, and each of its mistakes."""

from typing import NamedTuple

from calculators.base import french, typed
from calculators.data import pokedex, tables
from calculators.house import rows
from calculators.house.amendment import Amendment
from calculators.house.pasting import Pasting
from calculators.play.model import Game
from calculators.rendering import on_site
from calculators.rules.nature import NatureTable
from calculators.rules.triggers import Fact, Verb
from calculators.screens.house import changes, pasted_items
from calculators.screens.house.changes import RowChange

Remark = tuple[int, str]
"""A line, or 0, and what is said of it."""
_OLD_TEXT = "sa règle change, mais pas son texte : revoyez-le dans une colonne « description »."


class PastePreview(NamedTuple):
    mistakes: list[Remark]
    notices: list[Remark]
    changes: list[RowChange]
    natures: NatureTable | None = None
    unchanged: int = 0


def _quoted(names: list[str]) -> str:
    return french.listing([f"« {each} »" for each in names])


def _empty_landscapes() -> list[str]:
    lived_in = {name for entry in pokedex.index().entries for name in entry.landscapes}
    if empty := [name for name in tables.landscapes() if name not in lived_in]:
        advice = "gardez le nom d’un Paysage du site, ou collez ensuite les Paysages des espèces"
        return [
            f"aucune espèce ne vit dans {_quoted(empty)} : pour y tirer des rencontres, {advice}."
        ]
    return []


def _lost_climates() -> list[str]:
    ruled = [(*e.mechanics.in_move, *e.mechanics.borne) for e in tables.effects().values()]
    triggers = [
        t for each in (*ruled, *(e.triggers for e in tables.talents().values())) for t in each
    ]
    cited = {
        name for t in triggers for c in t.conditions if c.fact == Fact.WEATHER for name in c.among
    }
    cited |= {typed.key(each.name) for each in triggers if each.do == Verb.SET_WEATHER}
    gone = (name for name in on_site.table("climats") if name not in tables.climates())
    lost = [name for name in gone if typed.key(name) in cited]
    return (
        [f"des effets ou des talents citent encore {_quoted(lost)} : revoyez leurs règles."]
        if lost
        else []
    )


def _keeps_its_text(amendment: Amendment, change: RowChange) -> bool:
    """A row whose rule changes, and whose description does not."""
    id = rows.id_of(change.table, change.name)
    rule, earlier = amendment.written.get(id), amendment.before.get(id)
    if rule is None or all(each.column != "mecanique" for each in change.shifts):
        return False
    site = changes.of_site(change.table, change.name)
    text = (site | (earlier.cells if earlier else {})).get("description")
    return bool(text) and text == (site | rule.cells).get("description")


def view(table: str, pasting: Pasting, game: Game) -> PastePreview:
    amendment = pasting.amendment
    mistakes = [(max(each.line or 0, 0), each.cause) for each in pasting.mistakes]
    notices = [(each.line or 0, each.cause) for each in pasting.notices]
    if not mistakes and table in ("paysages", "climats"):
        with tables.serving(amendment.ruleset):
            notices += [
                (0, each)
                for each in (_empty_landscapes() if table == "paysages" else _lost_climates())
            ]
    if table == "natures":
        with tables.serving(amendment.ruleset):
            return PastePreview(mistakes, notices, [], None if mistakes else tables.natures())
    if table == "objets":
        listed = pasted_items.listed(game, pasting)
    else:
        listed = changes.of_table(amendment, table)
    faulty = {line for line, _ in mistakes if line}
    shown = [e for e in listed if e.line not in faulty and (e.shifts or e.kind != "changed")]
    read = set(amendment.lines.values()) - faulty - {each.line for each in shown}
    notices += [(each.line, _OLD_TEXT) for each in shown if _keeps_its_text(amendment, each)]
    return PastePreview(mistakes, notices, shown, None, len(read))
