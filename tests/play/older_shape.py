"""A game as formats 1 and 2 laid it out, to compare it with what those releases stored."""

from calculators.base.codec import encode


def nested(game):
    trainers = [encode(each) | {"team": encode(game.team(each.id))} for each in game.trainers]
    lists = {name: encode(list(getattr(game, name))) for name in ("preparations", "routes")}
    return encode(game) | lists | {"trainers": trainers}


def holds(now, stored):
    """A later release may add keys, and nothing else."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == stored
