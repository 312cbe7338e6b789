"""The campaign's rows that list a name which it renames or deletes."""

import re
from dataclasses import replace

from calculators.base import typed
from calculators.data import pokedex
from calculators.house import rows, species_cells
from calculators.house.amendment import Amendment

# For each table, the columns of others that list its names.
_LISTED_IN = {
    "talents": ("talents", "talent_cache"),
    "paysages": ("paysages",),
    "effets": ("capacites",),
    "especes": ("evolution",),
}
# In a rule, any other word that takes a name takes an effect's.
_NAMED_BY = {"climat": "climats", "type": "types", "categorie": ""}
_END_OF_NAME = r"(?=\s*$|\s*,|\s+(?:et|jet|alors|sur)\s)"


def _swapped(names: list[str], old: str, new: str) -> list[str]:
    return list(
        filter(None, (new if typed.key(each) == typed.key(old) else each for each in names))
    )


def _in_option(part: str, old: str, new: str) -> str:
    head, colon, effects = part.partition(":")
    return f"{head}: {', '.join(_swapped(typed.items(effects), old, new))}" if colon else part


def _in_evolution(part: str, old: str, new: str) -> str:
    name, colon, condition = part.partition(":")
    if rows.key("especes", name) != rows.key("especes", old):
        return part
    return new and f"{new} {colon}{condition}"


def _cell(column: str, text: str, old: str, new: str) -> str:
    if column not in ("capacites", "evolution"):
        names = typed.items(text)
        return species_cells.listed(_swapped(names, old, new)) if typed.match(old, names) else text
    rewrite = _in_option if column == "capacites" else _in_evolution
    parts = (rewrite(part.strip(), old, new).strip() for part in text.split("/"))
    return " / ".join(filter(None, parts)) if typed.fold(old) in typed.fold(text) else text


def _in_rules(text: str, table: str, old: str, new: str) -> str:
    """Its words are written `word=Name`."""

    def swapped(found: re.Match[str]) -> str:
        named = _NAMED_BY.get(typed.key(found[1]), "effets")
        return f"{found[1]}={new}" if named == table else found[0]

    return re.sub(
        rf"(\w+)\s*=\s*{re.escape(old)}{_END_OF_NAME}", swapped, text, flags=re.IGNORECASE
    )


def follow(amendment: Amendment, table: str, old: str, new: str = "") -> None:
    """With no new name, they do without it. A Pokémon's card is never touched."""
    for rule in amendment.after:
        columns = (each for each in _LISTED_IN.get(table, ()) if each in rule.cells)
        cells = rule.cells | {each: _cell(each, rule.cells[each], old, new) for each in columns}
        if new and "mecanique" in cells:
            cells["mecanique"] = _in_rules(cells["mecanique"], table, old, new)
        # Rather than none, a species of the site's gets its own talents back.
        is_emptied = cells.get("talents") == species_cells.NONE != rule.cells.get("talents")
        if is_emptied and pokedex.of_site().find(rule.name):
            del cells["talents"]
        kept = {column: text for column, text in cells.items() if text}
        if rule.cells and not (kept or rule.picture):
            amendment.withdraw(rule.table, rule.name)
        elif cells != rule.cells:
            amendment.put(replace(rule, cells=kept))
