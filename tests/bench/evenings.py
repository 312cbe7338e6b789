"""Whether anything is lost between devices: a hundred tables, for ten evenings each."""

from concurrent.futures import ProcessPoolExecutor

import tests.conftest  # noqa: F401
from tests.play.evenings import Club

CLUBS, EVENINGS = 100, 10


def _campaign(seed):
    club = Club(seed)
    return [club.evening() for _ in range(EVENINGS)]


def exchanges(rig):
    with ProcessPoolExecutor() as pool:
        evenings = [each for campaign in pool.map(_campaign, range(CLUBS)) for each in campaign]
    total = f"of {len(evenings)}"
    faulty, asked = (sum(bool(each[part]) for each in evenings) for part in (0, 1))
    yield "Evenings that end with a wrong total or a loss", f"{faulty} {total}", "0"
    yield "Evenings with a question", f"{asked} {total}", "under 2%"
