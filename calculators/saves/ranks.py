"""Where in its list a merge puts what the sender could not place."""

from calculators.saves import fields, ledger
from calculators.saves.fields import OWNER, POKEMON, kind_of
from calculators.saves.meeting import Meeting
from calculators.saves.versions import Cell


def place_arrivals(meeting: Meeting) -> None:
    """What comes with no rank, as from older formats, goes last, in its order."""
    rank = max(each.get("rank", -1) for each in meeting.before.values())
    for key in meeting.theirs.entries:
        entry = meeting.merged.entries.get(key, {})
        if (
            "rank" in fields.BLANK[kind_of(key)]
            and "rank" not in entry
            and key not in meeting.before
        ):
            rank += 1
            meeting.merged.entries[key] = entry | {"rank": Cell(rank, {})}


def place_trades(meeting: Meeting) -> None:
    """A giver who does not hold the taker's team cannot know where its end is."""
    cards = {key: each for key, each in meeting.before.items() if kind_of(key) == POKEMON}
    for key in meeting.theirs.entries:
        if kind_of(key) != POKEMON or not meeting.merged.holds(key):
            continue
        card = ledger.values(key, meeting.merged.entries[key])
        taker = card[OWNER]
        if taker in meeting.parcel.subjects or cards.get(key, {}).get(OWNER) == taker:
            continue
        ranks = [each["rank"] for each in cards.values() if each[OWNER] == taker]
        if ranks and card["rank"] <= max(ranks):
            meeting.merged.write(key, "rank", max(ranks) + 1, meeting.now)
