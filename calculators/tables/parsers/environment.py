"""Paysages and Climats."""

from pathlib import Path

from calculators.rules.environment import Setting
from calculators.tables.reader import by_name, read


def settings(path: Path) -> dict[str, Setting]:
    return {
        name: Setting(name, row.integer("niveau"), row.optional("description"))
        for name, row in by_name(read(path, ["nom", "niveau"])).items()
    }
