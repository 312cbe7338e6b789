"""Saves, exports and links."""

import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.base import limits
from calculators.base.codec import encode
from calculators.play.model import Trainer
from calculators.play.team import removal
from calculators.saves import documents, patches
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card

FIXTURES = Path(__file__).with_name("saves")
SAVES = {
    version: (FIXTURES / f"version-{version}.json").read_text(encoding="utf-8")
    for version in range(1, documents.VERSION + 1)
}
SAVE = SAVES[documents.VERSION]
LINK = (FIXTURES / "version-1.link").read_text().strip()


def imported(screen, text):
    screen.press("open:import").payload = text
    return screen.press().press("import")


@pytest.mark.parametrize("version", range(1, documents.VERSION + 1))
def test_every_released_format_opens_whole(version):
    storage = Storage(SAVES[version])
    screen = Screen("fight", storage)
    assert screen.markup.facts == {"round": 2, "actif": "Spectrum"}
    [steelix, _] = storage.team()
    assert (steelix.forms[0].figures.hp, steelix.statuses[0].name) == (40, "Paralysie")
    while "undo" in screen.buttons:
        assert screen.tap("undo").saved
    assert storage.trainers == []
    link = (FIXTURES / f"version-{version}.link").read_text()
    [sent] = imported(Screen("team"), link).storage.team()
    assert replace(sent, rank=steelix.rank) == steelix


def test_an_export_opened_and_exported_again_three_times_gives_the_same_game():
    screen = Screen("team", Storage(SAVE))
    game = screen.storage.game
    for _ in range(3):
        screen = imported(Screen("team"), screen.press("export").download)
        assert screen.storage.game == game


def test_a_link_is_previewed_and_adds_only_its_pokemon():
    screen = Screen("team").press(fragment=LINK.partition("#")[2])
    assert "Nouveau dresseur, avec Steelix." in screen.markup.text
    assert screen.storage.save is None
    assert [pokemon.name for pokemon in screen.tap("import").storage.team()] == ["Steelix"]


BOMB = "partage=" + urlsafe_b64encode(zlib.compress(b" " * 2_000_001)).decode()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SAVE[:-40], "incomplètes"),
        (LINK[:-9], "Ce lien est incomplet"),
        ("partage=é", "Ce lien est incomplet"),
        ('{"teams": []}', "ne viennent pas de ce site"),
        ("[" * 100_000, "ne viennent pas de ce site"),
        (" ", "vide"),
        (SAVE + " " * 2_000_000, "2 Mo"),
        (BOMB, "2 Mo"),
        (json.dumps(json.loads(SAVE) | {"version": 99}), "plus récente"),
        (SAVE.replace("Steelix", "\\ud800"), "abîmées"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_import_changes_nothing_and_says_why(text, reason):
    screen = imported(Screen("team", Storage(SAVE)), text)
    assert reason in screen.markup.text
    assert screen.storage.save == SAVE


def places(value, path=()):
    yield path
    children = (
        enumerate(value)
        if isinstance(value, list)
        else value.items()
        if isinstance(value, dict)
        else ()
    )
    for key, child in children:
        yield from places(child, (*path, key))


@settings(max_examples=150)
@given(
    st.sampled_from(
        [path for path in places(json.loads(SAVE)) if path and "patch" not in path[:-2]]
    ),
    st.sampled_from([None, True, -1, 0, 7, 10**30, 1.5, "", "zz", "<b>Ni", [], [[]], {}]),
)
def test_a_damaged_save_is_played_or_left_alone(path, value):
    document = parent = json.loads(SAVE)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    for page, buttons in [
        ("team", ["export"]),
        ("fight", ["open:log", "undo", "attack:0", "next"]),
    ]:
        screen = Screen(page, Storage(json.dumps(document)))
        for button in buttons:
            reply = screen.press(button)
            assert "<b>Ni" not in reply.html
            assert "Sauvegarde illisible" not in reply.html or reply.saved is None


def edited(change, save=SAVE):
    document = json.loads(save)
    change(document)
    return json.dumps(document)


@pytest.mark.parametrize("version", range(1, documents.VERSION + 1))
def test_a_game_opens_without_a_damaged_history(version):
    save = SAVES[version]
    damaged = edited(lambda document: document["history"]["undo"][0].update(events=None), save)
    screen = Screen("fight", Storage(damaged))
    assert screen.markup.facts == {"round": 2, "actif": "Spectrum"}
    assert ("undo" in screen.buttons, "s’ouvre sans lui" in screen.markup.text) == (False, True)
    assert imported(Screen("team"), damaged).storage.game.pokemon == screen.storage.game.pokemon


def test_a_newer_save_offers_the_update_and_no_fresh_start():
    markup = Screen("team", Storage(edited(lambda document: document.update(version=99)))).markup
    assert markup.values("data-offline-action") == ["seek-update"]
    assert markup.values("data-rescue") == ["download"]


def crowd(document):
    document["game"]["trainers"] |= {f"t{n}": encode(Trainer(f"t{n}", "T")) for n in range(50)}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (crowd, "au plus 50 dresseurs"),
        (
            lambda d: next(iter(d["game"]["pokemon"].values())).update(notes="x" * 5001),
            "5000 caractères",
        ),
        (lambda d: d["game"]["fight"]["fighters"][0].update(score=10**400), "abîmées"),
    ],
)
def test_an_import_past_a_limit_names_it(change, message):
    screen = imported(Screen("team"), edited(change))
    assert (message in screen.markup.text, screen.storage.save) == (True, None)


def test_a_link_to_a_card_with_thousands_of_rows_is_refused():
    screen = Screen("team").press(fragment="nouveau=1" + "&forme" * 4000)
    assert "au plus 8 autres formes" in screen.markup.text
    assert len(screen.html) < 20_000


def test_old_steps_give_way_before_the_storage_is_full():
    team = [card(f"P{number}", notes="é" * 400) for number in range(limits.POKEMON)]
    table = Table(*team)
    for _ in range(14):
        table.do(removal.remove_trainer, "ada")
        table.enlist(Trainer("ada", "Ada"), *team)
    history, text = documents.dump(table.history)
    assert len(text) <= limits.SAVE_LENGTH
    assert 4 < len(history.undo) < 28
    assert history.undone().undone().game == history.game


JSON = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xyz"), inner),
)


@given(JSON, JSON)
def test_a_patch_turns_any_value_into_any_other(old, new):
    kept = json.dumps(old)
    assert patches.applied(old, json.loads(json.dumps(patches.between(old, new)))) == new
    assert json.dumps(old) == kept
