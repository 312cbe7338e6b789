"""The values of a parcel that this device has changed since, which it may ask to have back."""

from calculators.saves import fields, ledger, wounds
from calculators.saves.choices import Dilemma
from calculators.saves.fields import OWNER, POKEMON, TRAINER, id_of, kind_of
from calculators.saves.meeting import UNSEEN, Meeting
from calculators.saves.strangers import is_blank


def offer(meeting: Meeting) -> None:
    """So that a backup can bring back what has been changed since."""
    asked = {(each.key, each.field) for each in meeting.choices.offered}
    for key, entry in meeting.theirs.entries.items():
        is_shared = (
            key in meeting.before and meeting.merged.holds(key) and meeting.theirs.is_alive(key)
        )
        if meeting.parcel.only_names(key) or not is_shared or _is_out_of_their_sight(meeting, key):
            continue
        merged = ledger.values(key, meeting.merged.entries[key])
        changed = ledger.differing(key, meeting.before[key], merged)
        # Of a partner who came by name, that device has never had the money nor the bag.
        is_partial = kind_of(key) == TRAINER and not meeting.theirs.has_team_of(id_of(key))
        for name, value in ledger.differing(key, merged, ledger.values(key, entry)).items():
            is_nowhere = name == OWNER and not meeting.merged.holds(TRAINER + value)
            if (
                name in changed
                or (key, name) in asked
                or fields.group(name) in (*UNSEEN, "chronicle")
                or is_nowhere
                or (is_partial and name not in map(ledger.field_of, entry))
            ):
                continue
            mine = merged.get(name, fields.blank(key, name))
            if meeting.choices.takes_theirs(Dilemma("older", key, name, mine, value)):
                _bring_back(meeting, key, name, value)


def _is_out_of_their_sight(meeting: Meeting, key: str) -> bool:
    """In a backup, a trade partner who is only a name, or a Pokémon of one who was deleted."""
    entries = meeting.theirs.entries
    if kind_of(key) == POKEMON:
        return ledger.is_gone(entries.get(ledger.owner(entries[key]), {}))
    return kind_of(key) == TRAINER and is_blank(meeting.theirs, key)


def _bring_back(meeting: Meeting, key: str, name: str, value: object) -> None:
    entries = meeting.merged.entries
    # In nobody's name, since several devices may go back to one backup.
    if isinstance(value, int) and name == "wounds":
        entries[key] = wounds.brought_to(entries[key], value, source=wounds.RESTORED)
    elif isinstance(value, int) and fields.is_counter(name):
        entries[key] = ledger.corrected(entries[key], name, value)
    else:
        meeting.merged.write(key, name, value, meeting.now)
