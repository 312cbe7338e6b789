"""`odyssey check`."""

import json
import os
import sys
from pathlib import Path

from odyssey.project import Project


def check(project: Project, files: list[Path], as_json: bool) -> int:
    # The project's own code, which an installation keeps off the import path.
    sys.path.insert(0, str(project.root))
    os.environ["ODYSSEY_TOOLS"] = str(project.tools)
    from calculators import french, pokedex, tables, typed
    from calculators.tables.reader import LAST_READ
    from calculators.tables.row import TableError

    rows: dict[str, list[dict[str, object]]] = {}
    failed = False
    for path in files or [tables.FOLDER / name for name in tables.PARSERS]:
        try:
            name = typed.match(f"{path.stem}.csv", tables.PARSERS)
            if name is None:
                known = french.listing(list(tables.PARSERS), "ou")
                raise TableError(path.name, None, f"une table doit s’appeler {known}.")
            tables.substitute(name, path)
            if name == "especes.csv":
                project.install_tools()
                pokedex.index()
        except TableError as error:
            print(error, file=sys.stderr)
            failed = True
            continue
        rows[name] = [row.values for row in LAST_READ[path]]
        if not as_json:
            print(f"{path.name} : {french.count(len(rows[name]), 'ligne')}, sans erreur.")
    if as_json and not failed:
        print(json.dumps(rows, ensure_ascii=False, indent=1))
    return int(failed)
