"""`odyssey check`."""

import json
import os
import sys
from pathlib import Path

from odyssey.project import Project

# These are checked against the video games' data, which takes the npm packages.
_OF_THE_POKEDEX = {
    f"{name}.csv" for name in ("especes", "fiches", "habitats", "capacites", "formes", "types")
}


def check(project: Project, files: list[Path], as_json: bool) -> int:
    # The project's own code, which an installation keeps off the import path.
    sys.path.insert(0, str(project.root))
    os.environ["ODYSSEY_TOOLS"] = str(project.tools)
    from calculators.base import french
    from calculators.building.folder import table_of
    from calculators.spreadsheets.layouts import LAYOUTS
    from hooks import game_tables

    asked = {path: table for path in files if (table := table_of(path))}
    names = french.listing(list(LAYOUTS), "ou")
    errors = [f"{p.name} : une table doit s’appeler {names}." for p in files if p not in asked]
    # Two files for one table are each checked in their turn.
    turns: list[dict[str, Path]] = [] if files else [{}]
    for path, table in asked.items():
        if not turns or table in turns[-1]:
            turns.append({})
        turns[-1][table] = path
    rows: dict[str, list[dict[str, object]]] = {}
    for turn in turns:
        if with_pokedex := not turn or not _OF_THE_POKEDEX.isdisjoint(turn):
            project.install_tools()
        report = game_tables.check(turn, with_pokedex)
        errors += report.errors
        for sheet in report.sound:
            rows[sheet.table] = sheet.as_read()
            if not as_json:
                print(f"{sheet.file} : {french.count(len(sheet.rows), 'ligne')}, sans erreur.")
        sys.stdout.flush()
        for notice in report.notices:
            print(f"À noter : {notice}", file=sys.stderr)
    for error in errors:
        print(error, file=sys.stderr)
    if as_json and not errors:
        print(json.dumps(rows, ensure_ascii=False, indent=1))
    return int(bool(errors))
