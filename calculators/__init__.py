"""The calculators of Pokémon Odyssey. `answer` and `InputError` are the public interface."""

from collections.abc import Mapping
from typing import Any

from calculators.base.errors import InputError

__all__ = ["InputError", "answer"]


def answer(name: str, query: str, tables: Mapping[str, str] | None = None) -> dict[str, Any]:
    """The facts that calculator `name` gives for a URL query string, as a JSON-ready dict.

    `tables` holds, by name, the text of those to lay over the site's for this call.
    """
    # Imported here, so that importing one rule does not load all of this.
    from calculators import building, catalog
    from calculators.data.tables import in_service, serving
    from calculators.house import pasting
    from calculators.query import Query

    building.load_once()
    calculator, fields = catalog.find(name), Query.parse(query)
    with serving(pasting.ruleset(tables) if tables else in_service()):
        return calculator.solve(calculator.following_species(fields, fields)).facts
