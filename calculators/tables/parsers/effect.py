"""The effects that a move can have."""

from pathlib import Path

from calculators.rules.moves import TARGETS, Effect
from calculators.tables.reader import Row, by_name, read


def effects(path: Path) -> dict[str, Effect]:
    rows = by_name(read(path, ["nom", "gratuit", "description"]))
    return {name: _effect(name, row) for name, row in rows.items()}


def _effect(name: str, row: Row) -> Effect:
    if "," in name:
        raise row.error("le nom d’un effet ne peut pas contenir de virgule.")
    return Effect(
        name,
        free=row.flag("gratuit"),
        description=row.text("description"),
        target=row.choice("cible", TARGETS) if row.optional("cible") else TARGETS[0],
        partial=row.flag("incomplet"),
    )
