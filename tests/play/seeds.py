"""A law's seeds: a few for `make quick`, and more for the full suite."""

from collections import Counter

import pytest


def batches(quick, full):
    """Gives a test its `seeds`. They run together, so that it can count what came up."""
    rest = pytest.param(range(quick, full), marks=pytest.mark.exhaustive, id="more")
    return pytest.mark.parametrize("seeds", [pytest.param(range(quick), id="few"), rest])


def walked(walk_of, seeds):
    """How often each thing was `seen` in those walks. A failure tells its seed and its `path`."""
    seen = Counter()
    for seed in seeds:
        walk = walk_of(seed)
        try:
            walk.run()
        except Exception as failure:
            failure.add_note(f"Seed {seed}, after {walk.path}")
            raise
        seen += walk.seen
    return seen


def too_rare(seen, seeds, **walks_for_one):
    """What came up less than once in that many walks, which would leave the law untried."""
    return {
        name: seen[name]
        for name, walks in walks_for_one.items()
        if seen[name] < len(seeds) // walks
    }
