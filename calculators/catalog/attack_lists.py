"""What the lists of the attack calculator offer, even when a field holds a mistake."""

from collections.abc import Iterable
from typing import NamedTuple

from calculators.base import limits, typed
from calculators.data import effect_names, tables
from calculators.data.pokedex.entry import NO_SPECIES, Entry
from calculators.forms import species_field
from calculators.query import Query


class Ticks(NamedTuple):
    labels: dict[str, str]
    ticked: list[str]


class AttackLists(NamedTuple):
    attacker: str
    options: list[tuple[str, bool]]
    """The type of each of its rows, and whether that is the chosen one."""
    usual_category: str
    effects: Ticks
    most_hp: int | None
    talents: dict[str, str]
    target_talents: dict[str, str]
    types: dict[str, str]
    climates: dict[str, str]
    statuses: Ticks
    target_statuses: Ticks
    folded: list[str]


def _labels(names: Iterable[str], blank: str = "") -> dict[str, str]:
    first = {"": blank} if blank else {}
    return first | {name: name for name in names if name}


def _ticks(values: list[str], offered: Iterable[str], usual: Iterable[str] = ()) -> Ticks:
    names = typed.items(",".join(values))[: 2 * limits.EFFECTS]
    ticked = list(map(effect_names.write, effect_names.distinct(names))) or list(usual)
    return Ticks(_labels([*offered, *ticked]), ticked)


def _talents(entry: Entry, ruled: list[str]) -> dict[str, str]:
    return _labels([*entry.talents, entry.hidden_talent or "", *ruled], "Aucun")


def lists(query: Query) -> AttackLists:
    user, foe = (species_field.known(query[n]) or NO_SPECIES for n in ("attaquant", "cible"))
    types, plain = tables.types().names, effect_names.plain_damage()
    move_type = typed.match(query["type"].raw, types) or next(iter(user.types), "")
    row = next((each for each in user.options if each.type == move_type), None)
    ruled = sorted(
        {each.name for each in tables.talents().values() if each.triggers}, key=typed.key
    )
    statuses = [each.name for each in tables.effects().values() if each.mechanics.is_status]
    borne, suffered = query.values("statut"), query.values("statut_cible")
    return AttackLists(
        attacker=user.name,
        options=[(each.type, each == row) for each in user.options],
        usual_category=row.category if row else "",
        effects=_ticks(query.values("effet"), row.effects if row else plain, plain),
        most_hp=foe.hp if foe.name else None,
        talents=_talents(user, ruled),
        target_talents=_talents(foe, ruled),
        types=_labels(types, "Celui de l’attaquant"),
        climates=_labels(tables.climates(), "Aucun"),
        statuses=_ticks(borne, statuses),
        target_statuses=_ticks(suffered, statuses),
        folded=[*filter(None, [*borne, *suffered, query["climat"].raw][: limits.EFFECTS])],
    )
