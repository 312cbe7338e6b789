"""Talents, effects and Climats as a GM's menus could build them, for the laws to be tried on."""

from functools import cache
from random import Random

from calculators.base.records import Records
from calculators.forms.query import Query
from calculators.house import rows
from calculators.house.amendment import Amendment
from calculators.rules import moves
from calculators.rules.triggers import Moment
from calculators.screens.house.rule_menus import RuleMenus
from calculators.spreadsheets.parsers import mechanics

_OF_A_BEARER = tuple(each for each in Moment if each != Moment.ONSET)


def any_rule(chance, moments):
    menus = RuleMenus(Query(), 0, moments)

    def pick(menu):
        nonlocal menus
        if menu and menu.options:
            options = [each for each in menu.options if each or menu.field != menus.when.field]
            menus = RuleMenus(menus.form.set(menu.field.name, chance.choice(options)), 0, moments)

    pick(menus.when)
    if chance.random() < 0.4:
        pick(menus.provisos[0].fact)
        proviso = menus.provisos[0]
        ticked = chance.sample(list(proviso.options), min(len(proviso.options), 2))
        menus = RuleMenus(menus.form.set(proviso.ticks, *ticked), 0, moments)
        pick(proviso.sense)
    for name in ("then", "value", "whom", "roll"):
        pick(getattr(menus, name))
    return menus.written


@cache
def pack(seed):
    """Enough of them that about half of what a random fight draws is the campaign's."""
    chance, amendment = Random(seed), Amendment(Records())

    def rules(moments):
        return [any_rule(chance, moments) for _ in range(chance.randint(1, 2))]

    for rank in range(20):
        cells = {"description": "x", "mecanique": ", ".join(rules(_OF_A_BEARER))}
        amendment.put(rows.rule("talents", f"Talent {rank}", cells))
    for rank in range(12):
        words = ["statut", *rules(tuple(Moment))] if rank % 2 else rules(mechanics.OF_THE_MOVE)
        cells = {"description": "x", "cible": chance.choice(moves.TARGETS)}
        amendment.put(rows.rule("effets", f"Effet {rank}", cells | {"mecanique": ", ".join(words)}))
    amendment.put(rows.rule("climats", "Soleil", {"mecanique": any_rule(chance, _OF_A_BEARER)}))
    amendment.put(rows.rule("reglages", "bonus_surprise", {"valeur": "3"}))
    amendment.put(rows.rule("especes", "Abra", {"pv": "40", "talents": "Talent 1"}))
    assert amendment.mistakes == []
    return amendment
