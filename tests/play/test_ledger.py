"""Versions, trails and ledgers, each on its own."""

import json

import pytest

from calculators.base import codec, limits
from calculators.saves import fields, ledger, packing, trails, versions, wounds
from calculators.saves.ledger import Ledger
from calculators.saves.versions import Cell


def trail(*revisions, mark=7):
    return [trails.stamp(revision, mark) for revision in revisions]


@pytest.mark.parametrize(
    ("mine", "theirs", "is_own", "last_shared"),
    [
        (trail(3, 10, 15), trail(3, 10, 22), False, 10),
        (trail(3, 10, 22), trail(3, 10, 15), False, 10),
        (trail(3, 10, 15, 30), trail(3, 10, 22, 30), False, 10),
        (trail(3, 10), trail(3) + trail(10, mark=8), False, 3),
        (trail(3, 10), trail(3, mark=8), False, 0),
        (trail(5, 9), trail(7), False, 0),
        (trail(3, 10), trail(3, 10, 22), True, 10),
        (trail(3, 10), trail(3, 10, 22), False, None),
        (trail(10, 22), trail(3, 10), True, None),
        (trail(3, 10), trail(30, 40), False, None),
        (trail(3), [], True, None),
        ([], trail(3), True, None),
    ],
)
def test_two_trails_show_where_a_clone_parted(mine, theirs, is_own, last_shared):
    assert trails.fork(mine, theirs, is_own) == last_shared


def test_a_stamp_is_its_revision_then_one_byte():
    assert (trails.stamp(2, 256 + 5), trails.stamp(3, 255)) == (517, 1023)


def test_trails_are_joined_with_no_gap_and_stay_short():
    assert trails.joined([1, 2], [2, 3]) == trails.joined([2, 3], [1, 2]) == [1, 2, 3]
    assert trails.joined([1, 2], [5, 6]) == trails.joined([5, 6], [1, 2]) == [5, 6]
    assert trails.joined(list(range(60)), list(range(50, 100))) == list(range(36, 100))
    assert trails.joined([], list(range(100))) == list(range(36, 100))


@pytest.mark.parametrize(
    ("mine", "theirs", "forks", "verdict"),
    [
        ({"a": 1}, {"a": 2}, {}, "newer"),
        ({"a": 2, "b": 1}, {"a": 2}, {}, "older"),
        ({"a": 1}, {"a": 1}, {}, "both"),
        ({"a": 2}, {"a": 1, "b": 1}, {}, "both"),
        ({}, {"a": 1}, {}, "newer"),
        ({}, versions.origin("here") | {"a": 1}, {}, "newer"),
        ({}, versions.origin("other") | {"a": 1}, {}, "both"),
        ({"a": 5}, {"a": 9}, {"a": 5}, "newer"),
        ({"a": 6}, {"a": 9}, {"a": 5}, "both"),
        ({"a": 6}, {"a": 9, "b": 1}, {"a": 5}, "newer"),
        ({"b": 1}, {"a": 1, "b": 1}, {"a": 0}, "newer"),
    ],
)
def test_a_version_says_which_value_has_seen_the_other(mine, theirs, forks, verdict):
    assert versions.verdict(Cell("here", mine), Cell("there", theirs), forks) == verdict


def test_an_origin_is_the_same_in_every_release_and_is_no_device():
    assert versions.origin(100) == {"~237750": 1}
    assert versions.of_devices({"": 1, "a": 2, "é": 3} | versions.origin(1)) == {"a": 2, "é": 3}


def test_the_way_back_holds_only_what_changed():
    kept, old = {"name": Cell("A", {"a": 1})}, {"notes": Cell("Un", {"a": 1})}
    earlier = {"ta": kept | old, "tb": kept}
    later = Ledger({"ta": kept | {"notes": Cell("Deux", {"a": 2})}, "tb": kept})
    now = Ledger(packing.unpack(packing.pack(later)).entries)
    now.entries["tc"] = kept
    way_back = now.way_back_to(earlier)
    assert way_back == {"ta": old, "tc": {"name": None}}
    now.restore(packing.unpack_differences(packing.pack_differences(way_back)))
    assert now.entries == earlier


def test_a_correction_counts_its_own_versions():
    entry = ledger.corrected({"money": Cell(10, {"a": 1})}, "money", 4)
    assert entry["+:money"] == Cell(-6, {"": 1})
    assert ledger.corrected(entry, "money", 15)["+:money"] == Cell(5, {"": 2})
    assert ledger.corrected(entry, "money", 4) is entry


@pytest.mark.parametrize(
    ("counter", "total", "shown"),
    [
        ("money", -(10**12), -limits.MONEY),
        ("money", 10**12, limits.MONEY),
        ("bag:Ball", -1, 0),
        ("bag:Ball", 10**6, limits.FIGURE),
        ("wounds", 10**6, limits.FIGURE),
    ],
)
def test_a_total_is_shown_within_what_a_save_holds(counter, total, shown):
    assert ledger.shown({counter: Cell(total, {})}, counter) == shown


def test_wounds_are_what_is_left_of_each_source():
    amounts = {
        "wounds": 5,
        "-wounds": 9,
        "+a:wounds": 7,
        "-+a:wounds": 3,
        "+:wounds": 2,
        "=wounds": 50,
    }
    assert wounds.total({name: Cell(value, {}) for name, value in amounts.items()}) == 6


@pytest.mark.parametrize("kind", fields.TABLES)
def test_a_field_that_is_not_sent_means_the_same_in_every_release(kind):
    blanks = {
        name: value
        for name, value in fields.BLANK[kind].items()
        if name not in fields.REQUIRED[kind]
    }
    assert {name: value for name, value in blanks.items() if value} == {
        "p": {"level": 1},
        "s": {"npc_on_field": 1, "reward": {"money": 0, "gifts": {}, "badge": ""}},
    }.get(kind, {})
    assert fields.blank(f"{kind}a", fields.GONE) is False


@pytest.mark.parametrize(
    ("key", "field", "value"),
    [
        ("pa", "same_as", "b"),
        ("ta", "same_as", "<b>"),
        ("ta", "bag", 1),
        ("ta", "money:Ball", 1),
        ("pa", "bag:Ball", 1),
        ("ta", "bag:Ball", -1),
        ("c", "is_gone", True),
        ("pa", "owner", ""),
        ("pa", "level", 0),
        ("ha", "table", "glossaire"),
        ("ha", "cells", {"pv": 3}),
        ("ta", "badges:" + "x" * 81, []),
    ],
)
def test_a_field_from_outside_must_fit_its_record(key, field, value):
    with pytest.raises(codec.DAMAGE):
        fields.checked(*json.loads(json.dumps([key, field, value])))


def rows(count, cells=0, devices=1):
    known = [{f"d{rank}": 1} for rank in range(devices)]
    others = [[f"bag:{rank}", 1, rank % devices] for rank in range(cells)]
    return [known, {}, {}, *([f"t{n}", [], [], *others] for n in range(count))]


@pytest.mark.parametrize(
    ("limit", "most", "over"),
    [
        ("RECORDS", rows(3), rows(4)),
        ("RECORDS", rows(3), [*rows(5), "never read"]),
        ("CELLS", rows(1, cells=3), rows(1, cells=4)),
        ("DEVICES", rows(1, cells=4, devices=3), rows(1, cells=4, devices=4)),
    ],
)
def test_a_limit_is_the_most_that_is_taken(monkeypatch, limit, most, over):
    monkeypatch.setattr(limits, limit, 3)
    assert packing.read(most).entries
    with pytest.raises(codec.LimitError):
        packing.read(over)


@pytest.mark.parametrize(("mine", "verdict"), [(2, "newer"), (5, "newer"), (6, "both")])
def test_what_two_clones_wrote_before_they_parted_keeps_its_order(mine, verdict):
    assert versions.verdict(Cell(1, {"a": mine}), Cell(2, {"a": 9}), {"a": 5}) == verdict


def test_a_team_goes_on_hearing_of_a_pokemon_whose_trade_is_undone():
    card = {"owner": "ada", "name": "Abo", "types": [], "hp": 9, "damage": "1d6", "speed": 0}
    card |= {"level": 1, "wounds": 0, "healed": 0, "topped_up": 0}
    known = Ledger()
    known.observe({"pa": card | fields.members("past_owners", ["bob"])}, {"a": 1})
    known.observe({"pa": card}, {"a": 2})
    assert ledger.past_owners(known.entries["pa"]) == ["tbob"]
    assert known.entries["pa"]["past_owners:bob"].value


def test_an_object_that_was_sent_before_a_key_was_added_is_read_without_it():
    assert packing.with_keys("statuses", [["Poison"]]) == [{"name": "Poison"}]


def test_only_past_owners_are_taken_for_past_owners():
    entry = dict.fromkeys(("statuses:Poison", "+a:wounds", "past_owners:bob"), Cell(1, {}))
    assert ledger.past_owners(entry) == ["tbob"]


@pytest.mark.parametrize("key", ["b" + "x" * 81, "i" + "x" * 81, "h<b>"])
def test_so_must_a_key(key):
    with pytest.raises(codec.DAMAGE):
        fields.check_key(key)
