"""Try the tests on a seeded sample of Cosmic Ray's mutants, and print the survivors.

Usage: `python tests/mutation.py AREA SEED`, with a Python that has `cosmic-ray`. It works on copies
of the project.
"""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from random import Random

from cosmic_ray.work_db import use_db
from cosmic_ray.work_item import TestOutcome, WorkerOutcome, WorkResult

ROOT = Path(__file__).parents[1]
SAMPLE, WORKERS = 200, os.cpu_count()
# For each area, its rooms and the tests to try, the quickest first.
AREAS = {
    "saves": (
        "saves",
        "ledger reconciling history exchanges format_2 envelopes links saves shelf format_1 "
        "undone_wounds treatments house_rules notebook input law_exchanges",
    ),
    "game": (
        "rules play",
        "figures details turn_details bounds answers rulings fight talents moments seams "
        "order_and_care changed_rules envelopes player history input rewards dead_ends adventure "
        "odds teams totals shown_examples forecast move_options recorded_games law_secrets "
        "law_preparations npc_teams any_fight screens live notebook campaign pokedex house_rules "
        "law_forecast laws_under_house_rules format_2 saves exchanges",
    ),
}


def file_of(name):
    files = (f"tests/{folder}test_{name}.py" for folder in ("play/", "rules/", ""))
    return next(file for file in files if (ROOT / file).exists())


def configuration(area):
    rooms, names = (each.split() for each in AREAS[area])
    files = [file_of(name) for name in names]
    pytest = f"{ROOT}/.venv/bin/python -m pytest -x -q -k 'not exhaustive or law_forecast'"
    # An endless loop is stopped by its processor time: a busy machine must not pass for a catch.
    return f"""[cosmic-ray]
module-path = {[f"calculators/{room}" for room in rooms]}
timeout = 3000.0
excluded-modules = []
test-command = "prlimit --cpu=300 {pytest} {" ".join(files)}"

[cosmic-ray.distributor]
name = "local"
"""


@cache
def annotations_in(path):
    nodes = list(ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))))
    hints = (getattr(node, name, None) for node in nodes for name in ("annotation", "returns"))
    return list(filter(None, hints))


def is_in_annotation(mutation):
    """Such a mutant changes no behaviour, or fails on import, and says nothing of the tests."""
    return any(
        (hint.lineno, hint.col_offset)
        <= mutation.start_pos
        < (hint.end_lineno, hint.end_col_offset)
        for hint in annotations_in(mutation.module_path)
    )


def place(item):
    [mutation] = item.mutations
    return (
        str(mutation.module_path),
        mutation.start_pos,
        mutation.operator_name,
        mutation.occurrence,
    )


def run_share(worker, area, seed):
    """For each of this worker's mutants, its diff if it survived, or else None."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("calculators", "docs", "hooks", "tests"):
            shutil.copytree(ROOT / name, Path(folder, name))
        shutil.copy(ROOT / "pyproject.toml", folder)
        for name in ("node_modules", ".cache"):
            Path(folder, name).symlink_to(ROOT / name)
        Path(folder, "run.toml").write_text(configuration(area), encoding="utf-8")
        tool = Path(sys.executable).with_name("cosmic-ray")
        subprocess.run([tool, "baseline", "run.toml"], cwd=folder, check=True)
        subprocess.run([tool, "init", "run.toml", "run.db"], cwd=folder, check=True)
        with use_db(Path(folder, "run.db")) as database:
            items = sorted(database.work_items, key=place)
            meant = [each for each in items if not is_in_annotation(each.mutations[0])]
            chosen = {each.job_id for each in Random(seed).sample(meant, SAMPLE)[worker::WORKERS]}
            skipped = [each.job_id for each in items if each.job_id not in chosen]
            database.set_multiple_results(skipped, WorkResult(WorkerOutcome.SKIPPED))
        subprocess.run([tool, "exec", "run.toml", "run.db"], cwd=folder, check=True)
        with use_db(Path(folder, "run.db")) as database:
            results = [result for id, result in database.results if id in chosen]
        return [
            each.diff if each.test_outcome == TestOutcome.SURVIVED else None for each in results
        ]


if __name__ == "__main__":
    area, seed = sys.argv[1], int(sys.argv[2])
    with ThreadPoolExecutor(WORKERS) as pool:
        shares = pool.map(run_share, range(WORKERS), [area] * WORKERS, [seed] * WORKERS)
    diffs = [diff for share in shares for diff in share]
    print(*filter(None, diffs), sep="\n")
    print(f"Caught: {diffs.count(None)} of {len(diffs)}")
