"""How much a link holds, and what is refused at once."""

import json
import zlib
from base64 import urlsafe_b64decode
from dataclasses import replace
from random import Random

import pytest

from calculators.base import limits
from calculators.data import pokedex
from calculators.play import campaign
from calculators.play.model import Preparation, Trainer
from calculators.play.team import species
from calculators.saves import documents, links, parcels, vocabulary
from calculators.screens.shell.effects import Download, OpenCampaign
from tests.play.devices import SITE, Device
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.table import Table, card
from tests.play.test_saves import FIXTURES


def full_team(seed):
    chance = Random(seed)
    words = (FIXTURES.parents[2] / "docs/regles/capture.md").read_text().split()
    names = ("Dracaufeu", "Florizarre", "Tortank", "Ectoplasma", "Steelix", "Lucario")
    team = [species.wild(pokedex.index().find(name), chance) for name in names]
    for each in team:
        each.notes = " ".join(chance.sample(words, 40))[:100]
        moves = (each.moves * 2)[:4]
        each.moves = [replace(move, name=" ".join(chance.sample(words, 2))[:14]) for move in moves]
    table = Table()
    table.enlist(Trainer("ada", "Camille", 120, bag={"Potion": 3, "Ball": 5}), *team)
    return Device.of(table)


def test_a_full_team_fits_a_message_even_once_two_devices_have_played_it():
    player = full_team(1)
    gm = Device().receive(player.send("ada"))
    for _ in range(3):
        for each in gm.game.team("ada"):
            gm.edit(each.id, pv=each.figures.hp - 4)
        player.receive(gm.earn("ada", 50).stock("ada", "Potion", 1).send())
        player.visit_centre("ada").stock("ada", "Ball", 1)
        gm.receive(player.send("ada"))
    assert len(player.send("ada")) < limits.LINK_LENGTH
    assert player.press("open:share,ada", site=SITE).markup.values("data-text") == [
        player.send("ada")
    ]


def test_more_is_a_loop_of_codes_a_long_link_or_a_file():
    gm = Device(LONG_CAMPAIGN.read_text(encoding="utf-8"))
    link = gm.send()
    [codes] = gm.press("open:share,resultats", site=SITE).markup.values("data-text")
    pieces = [code.partition("#morceau=")[2].split(".") for code in codes.split()]
    assert [piece[1:3] for piece in pieces] == [
        [str(n), str(len(pieces))] for n in range(len(pieces))
    ]
    assert "".join(piece[3] for piece in pieces) == link.partition("#")[2]
    assert max(map(len, codes.split())) < 1000 < limits.LINK_LENGTH < len(link)
    reply = gm.screen.tap("send-file").effect(Download)
    assert Device().receive(reply.text).game == Device().receive(link).game
    assert not bool(reply.confirmation)
    assert "fait partie d’une suite" in Device().preview(codes.split()[0]).mistakes[0]


def test_an_older_release_finds_a_newer_version_at_the_start_of_a_link():
    code = full_team(1).send("ada").partition("=")[2]
    first = zlib.decompressobj().decompress(urlsafe_b64decode(code + "=="))
    assert json.loads(first) == {"format": "pokemon-odyssey", "version": 3}


def test_the_vocabulary_of_format_3_never_changes():
    assert zlib.adler32(vocabulary.FORMAT_3) == 2944144580


def parcel(version, *content):
    return json.dumps(
        {"format": documents.FORMAT, "version": version, "parcel": ["team", *content]}
    )


MANY_DEVICES = {f"d{n}": 1 for n in range(100_000)}
SOME_DEVICES = [{f"d{n}": 1} for n in range(limits.DEVICES + 1)]


def row(*others, key="ta", name="Ada"):
    return [key, [name], [0], *others]


def format_3(*rows, versions=({"a": 1},), trails=None, forks=None, subjects=None):
    subjects = subjects or [key[1:] for key, *_ in rows]
    return parcel(3, subjects, versions, trails or {}, forks or {}, *rows)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (format_3(*(row(key=f"t{n}") for n in range(30_000))), "10000 fiches"),
        (format_3(*(row(key=f"t{n}") for n in range(51))), "50 dresseurs"),
        (format_3(row(), versions=[MANY_DEVICES]), "200 appareils"),
        (format_3(row(), forks=MANY_DEVICES), "200 appareils"),
        (format_3(row(), trails={name: [] for name in MANY_DEVICES}), "200 appareils"),
        (
            format_3(*([f"t{n}", ["A"], [n]] for n in range(201)), versions=SOME_DEVICES),
            "200 app",
        ),
        (format_3(row(*([f"bag:{n}", 1, 0] for n in range(2001)))), "2000 valeurs"),
        (format_3(row(*([f"bag:{n}", 1, 0] for n in range(101)))), "100 sortes"),
        (format_3(row(name="x" * 81)), "80 caractères"),
        (parcel(2, *([f"t{n}", ["A"], {}, {}, {}, []] for n in range(30_000))), "10000 fiches"),
        (parcel(2, ["ta", ["A"], {}, MANY_DEVICES, {}, []]), "200 appareils"),
        (
            parcel(2, ["ta", ["A"], {f"bag:{n}": 1 for n in range(2001)}, {}, {}, []]),
            "2000 valeurs",
        ),
        (parcel(2, ["ta", [], {}, {}, {}, []]), "abîmées"),
        (parcel(2, ["c", [], {"name": "A"}, {}, {}, []]), "abîmées"),
        (format_3(row(), trails={"a": list(range(65))}), "abîmées"),
        (format_3(row(), versions=[{"<b>": 1}]), "abîmées"),
        (format_3(row(), subjects=["b"]), "abîmées"),
        (format_3(row(key="t<b>")), "abîmées"),
        (format_3(row(key="za")), "abîmées"),
        (format_3(row(["money", "beaucoup", 0])), "abîmées"),
        (format_3(row(["+a:money", "beaucoup", 0])), "abîmées"),
        (format_3(row(["+a:notes", 1, 0])), "abîmées"),
        (format_3(row(["+a:wounds", 1, 0])), "abîmées"),
        (format_3(row(["notes:x", "", 0])), "abîmées"),
        (format_3(row(["badges:Roche", ["Eau"], 0])), "abîmées"),
        (format_3(row(["is_gone", 1, 0])), "abîmées"),
        (format_3(row(["money", 1, 7])), "abîmées"),
    ],
    ids=lambda value: value[-12:],
)
def test_past_a_limit_or_damaged_it_is_refused_in_the_preview(text, message):
    device = Device()
    screen = device.preview(text)
    assert message in screen.mistakes[0].replace("\u202f", "").replace("\xa0", " ")
    assert ("import" in screen.buttons, device.storage.save) == (False, None)


def test_those_rows_are_taken_when_they_are_sound():
    text = format_3(row(["+a:money", 7, 0], ["badges:Roche", ["Roche"], 0], ["bag:Ball", 2, 0]))
    [ada] = Device().receive(text).game.trainers
    assert (ada.money, ada.badges, ada.bag) == (7, ["Roche"], {"Ball": 2})


def test_a_file_is_about_its_trainers_and_no_other_record():
    text = Device(LONG_CAMPAIGN.read_text(encoding="utf-8")).export()
    trainers = documents.load(text).history.game.trainers
    assert sorted(parcels.read(text).subjects) == sorted(each.id for each in trainers)


@pytest.mark.parametrize(("limit", "most"), [("CELLS", 3), ("RECORDS", 2)])
def test_format_2_is_taken_up_to_a_limit_and_no_further(monkeypatch, limit, most):
    text = parcel(2, *([key, ["A"], {"bag:a": 1, "bag:b": 1}, {}, {}, []] for key in ("ta", "tb")))
    monkeypatch.setattr(limits, limit, most)
    assert parcels.read(text).subjects == ["a", "b"]
    monkeypatch.setattr(limits, limit, most - 1)
    with pytest.raises(documents.UnreadableError, match=f"limit-{limit.lower()}"):
        parcels.read(text)


def with_scenes(prefix):
    table = Table(card("A"))
    for rank in range(26):
        table.do(campaign.save_preparation, Preparation(f"{prefix}{rank}", "Scène"))
    return Device.of(table)


def test_too_many_scenes_are_refused_and_can_open_as_another_campaign():
    screen = with_scenes("a").preview(with_scenes("b").export())
    assert "au plus 50 scènes" in screen.mistakes[0]
    save = screen.tap("import-as-campaign").effect(OpenCampaign).save
    assert len(Device(save).game.preparations) == 26


def test_a_link_may_unpack_to_the_limit_and_no_more(monkeypatch):
    link = full_team(1).send("ada")
    size = len(parcels.body(links.read_import(link)).encode())
    monkeypatch.setattr(limits, "IMPORT_BYTES", size)
    assert links.read_import(link).subjects == ["ada"]
    monkeypatch.setattr(limits, "IMPORT_BYTES", size - 1)
    with pytest.raises(documents.UnreadableError, match="limit-import"):
        links.read_import(link)


@pytest.mark.parametrize(
    ("length", "lengths"), [(800, [800]), (801, [401, 400]), (2401, [601, 601, 601, 598])]
)
def test_a_loop_has_as_few_codes_as_it_can_and_of_one_size(length, lengths):
    assert [len(each.rpartition(".")[2]) for each in links.pieces("x" * length)] == lengths


def test_a_text_past_the_limit_is_told_that_limit():
    assert "la limite de 2 Mo" in Device().preview("{" + "x" * limits.IMPORT_BYTES).mistakes[0]


def test_a_code_that_is_no_packed_data_is_a_damaged_link():
    assert "incomplet ou abîmé" in Device().preview("#partage=AAAAAAAAAAAA").mistakes[0]
