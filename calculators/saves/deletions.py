"""What one side of a merge has deleted, and the other still has."""

from calculators.saves import fields, holders, ledger, versions
from calculators.saves.choices import Cause, Dilemma
from calculators.saves.fields import GONE, TRAINER, id_of, kind_of
from calculators.saves.ledger import Ledger
from calculators.saves.meeting import UNSEEN, Meeting

# Changes to these are no reason to keep what someone else has deleted.
_OF_PLAY = ("wounds", "statuses", "friendship", "megas_today", "in_box", "is_played", "given")
_PASSING = (*UNSEEN, *_OF_PLAY)


def _has_unseen_edits(meeting: Meeting, key: str) -> bool:
    """Whether it was changed here in a way that whoever deleted it did not know."""
    deletion = meeting.theirs.entries[key][GONE].version
    return any(
        not versions.includes(deletion, versions.of_devices(cell.version))
        for each in meeting.merged.with_team(key)
        if each in meeting.before
        for name, cell in meeting.earlier[each].items()
        if fields.group(ledger.field_of(name)) not in _PASSING
    )


def _undisputed_deletions(meeting: Meeting) -> list[str]:
    asked = {each.key for each in meeting.choices.offered if each.field == GONE}
    merged = ((key, meeting.merged.entries.get(key, {})) for key in meeting.theirs.entries)
    return [key for key, entry in merged if key not in asked and ledger.is_gone(entry)]


def _cause_of_deletion(meeting: Meeting, key: str) -> Cause:
    if kind_of(key) == TRAINER and not meeting.before[key]["is_npc"]:
        return "player-deleted"
    return "tidied" if meeting.is_only_tidied(key) else "deleted-there"


def weigh_theirs(meeting: Meeting) -> None:
    for key in filter(meeting.before.__contains__, _undisputed_deletions(meeting)):
        is_disputed = _has_unseen_edits(meeting, key)
        is_asked = is_disputed and not meeting.is_only_tidied(key)
        cause = "both" if is_asked else _cause_of_deletion(meeting, key)
        # A rule that its author has withdrawn goes, as any other change to it would come.
        if kind_of(key) == fields.RULE and cause == "deleted-there":
            continue
        # Only an undo removes what is noted of an item, which is no wish to be rid of it.
        is_in_use = is_disputed and kind_of(key) == fields.ITEM
        if is_in_use or not meeting.choices.takes_theirs(Dilemma(cause, key, GONE, False, True)):
            meeting.merged.write(key, GONE, False, meeting.now)
        elif is_disputed:
            meeting.merged.delete(key, meeting.now)


def _is_restored(meeting: Meeting, key: str) -> bool:
    """A backup is there to bring back whom the device misses, and so is a team it chose."""
    is_meant = meeting.parcel.scope == "game" or id_of(key) == meeting.parcel.own
    if kind_of(key) != TRAINER or not is_meant:
        return False
    return holders.misses(meeting.game, Ledger(meeting.earlier), id_of(key))


def offer_what_is_gone(meeting: Meeting) -> None:
    for key in filter(meeting.theirs.is_alive, _undisputed_deletions(meeting)):
        if meeting.parcel.only_names(key):
            continue
        offer = Dilemma("deleted-here", key, GONE, True, False)
        if _is_restored(meeting, key) or meeting.choices.takes_theirs(offer):
            meeting.merged.write(key, GONE, False, meeting.now)
