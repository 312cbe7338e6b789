"""The game's terms."""

from dataclasses import dataclass
from pathlib import Path

from calculators.tables.reader import by_name, read


@dataclass(frozen=True)
class Term:
    name: str
    spellings: tuple[str, ...]
    definition: str
    rule: str
    """The page and anchor of its rule, from the site's root."""


def terms(path: Path) -> dict[str, Term]:
    return {
        name: Term(name, (name, *row.items("variantes")), row.text("definition"), row.text("regle"))
        for name, row in by_name(read(path, ["nom", "definition", "regle"])).items()
    }
