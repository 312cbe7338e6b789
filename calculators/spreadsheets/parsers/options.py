"""Move options: which video-game move gives which effect, and a species' rows as written."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from calculators.base import french, typed
from calculators.rules import zones
from calculators.rules.movesets import Option
from calculators.spreadsheets import references
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet

# What the `critere` column may ask of a move, in the words of the video games' data.
_TRAITS = {
    "blesse": {"damage"},
    "brûle": {"brn"},
    "empoisonne": {"psn", "tox"},
    "paralyse": {"par"},
    "gèle": {"frz"},
    "endort": {"slp"},
    "rend confus": {"confusion"},
    "apeure": {"flinch"},
    "ligote": {"partiallytrapped"},
    "a un recul": {"recoil"},
    "draine": {"drain"},
    "vise les adversaires": {"allAdjacentFoes"},
    "vise tout le monde": {"allAdjacent"},
}
_CUT = ("…", "...")
KEEPS_OTHERS = "et le reste"
_OPTION = re.compile(r"([^:]+?) (\S+?) ?:(.*)")


@dataclass(frozen=True)
class EffectOrigin:
    row: Row
    effect: str | None
    """None if the owner has removed it."""
    traits: frozenset[str]
    moves: list[str]


@dataclass(frozen=True)
class WrittenOptions:
    options: list[Option]
    is_cut: bool
    """The types that a sheet would list further on stay as they were."""
    keeps_others: bool


def origins(sheet: Sheet) -> list[EffectOrigin]:
    return [
        EffectOrigin(
            row,
            references.find(row, references.EFFECT, row.name("effet"))
            if row.name("effet")
            else None,
            frozenset().union(*(_TRAITS[word] for word in row.choices("critere", [*_TRAITS]))),
            row.items("attaques"),
        )
        for row in sheet.rows
    ]


def _option(row: Row, text: str, source: str) -> Option | None:
    found = _OPTION.fullmatch(text)
    category = found and typed.match(found[2], zones.CATEGORIES)
    if not found or not category:
        example = "« Feu spéciale : Dégâts, Brûlure »"
        row.fault(f"{french.quote(text)} devrait s’écrire comme {example}.")
        return None
    names = typed.items(found[3])
    effects = references.find_all(row, references.EFFECT, (n for n in names if n not in _CUT))
    if move_type := references.find(row, references.TYPE, found[1]):
        return Option(move_type, category, tuple(effects), source, any(n in _CUT for n in names))
    return None


def spelt(options: Iterable[Option]) -> str:
    """As `written` reads them."""
    parts = []
    for each in options:
        effects = [*each.effects, _CUT[0]] if each.is_cut else each.effects
        category = "spéciale" if each.category == zones.SPECIAL else each.category
        parts.append(f"{each.type} {category} : {', '.join(effects)}".strip())
    return " / ".join(parts)


def written(row: Row, source: str) -> WrittenOptions:
    if row.says_nothing("capacites"):
        return WrittenOptions([], is_cut=False, keeps_others=False)
    parts = [part.strip() for part in row.text("capacites").split("/") if part.strip()]
    listed = [part for part in parts if part not in _CUT and typed.fold(part) != KEEPS_OTHERS]
    return WrittenOptions(
        [option for part in listed if (option := _option(row, part, source))],
        any(part in _CUT for part in parts),
        KEEPS_OTHERS in map(typed.fold, parts),
    )


def in_order(options: list[Option], own_types: Sequence[str]) -> list[Option]:
    """As on a sheet: its own types, then the others from A to Z."""
    return sorted(options, key=lambda option: _rank(option.type, own_types))


def _rank(move_type: str, own_types: Sequence[str]) -> tuple[int, str]:
    return [*own_types, move_type].index(move_type), typed.fold(move_type)


def corrected(
    before: list[Option], written: WrittenOptions, own_types: Sequence[str]
) -> list[Option]:
    given = written.options
    last = max((_rank(option.type, own_types) for option in given), default=(0, ""))
    kept = [
        option
        for option in before
        if all(option.type != other.type for other in given)
        and (written.keeps_others or (written.is_cut and _rank(option.type, own_types) > last))
    ]
    return in_order([option for option in (*given, *kept) if option.effects], own_types)
