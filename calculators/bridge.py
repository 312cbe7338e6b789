"""What the browser's worker calls: JSON text in, JSON text out."""

import json

from calculators import tables, templating, view
from calculators.screens import pages


def warm_up() -> None:
    """Read every file now: a memory snapshot keeps what was loaded, and none of the files."""
    tables.reload()
    templating.load_all()


def handle(message: str) -> str:
    request = json.loads(message)
    placement = view.Placement(**request.pop("placement"))
    if "page" in request:
        return json.dumps(vars(pages.render(pages.Request(**request), placement)))
    result = view.render(request["name"], request["query"], placement, request["buttons"])
    return json.dumps(vars(result))
