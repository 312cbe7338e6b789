"""A description that only says a row's rules in French follows them, however they are changed."""

from dataclasses import replace

from calculators import house
from calculators.base import typed
from calculators.data import tables
from calculators.data.tables import Ruleset
from calculators.house import rows
from calculators.house.amendment import Amendment
from calculators.play.model import HouseRule
from calculators.screens.house import rule_menus
from calculators.spreadsheets.row import NOTHING

STATUS, LASTING = "statut", "durable"


def _said(ruleset: Ruleset, rule: HouseRule) -> str:
    """With the names that its effects and Climats have under those rules."""
    items = typed.items(rule.cells.get("mecanique", ""))
    rules = (each for each in items if not typed.match(each, (STATUS, LASTING, *NOTHING)))
    with tables.serving(ruleset):
        return " ".join(rule_menus.in_french(house.rows_in_service(), each) for each in rules)


def _describe(amendment: Amendment, rule: HouseRule, coming: Ruleset) -> None:
    """A talent with no text would be on no page."""
    is_bare = rule.table == "talents" and not rows.merged(rule).get("description")
    if is_bare and not amendment.mistakes and (text := _said(coming, rule)):
        amendment.put(replace(rule, cells=rule.cells | {"description": text}))


def follow_rules(amendment: Amendment) -> None:
    coming = house.compiled(amendment.after)
    for rule in list(amendment.written.values()):
        earlier, text = amendment.before.get(rule.id), rule.cells.get("description")
        if not text:
            _describe(amendment, rule, coming)
        if not (earlier and text) or earlier.cells.get("mecanique") == rule.cells.get("mecanique"):
            continue
        is_repeat = typed.fold(text) == typed.fold(_said(tables.in_service(), earlier))
        if is_repeat and (now := _said(coming, rule)):
            amendment.put(replace(rule, cells=rule.cells | {"description": now}))
