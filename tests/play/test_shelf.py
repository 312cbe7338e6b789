"""Several campaigns on one device. `tests/browser/test_campaigns.py` has the storage itself."""

import pytest

from calculators.base import limits
from calculators.play import campaign
from calculators.saves import documents
from calculators.screens.shell.effects import Download, OpenCampaign, RemoveCampaign
from tests.play.devices import Device
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card

TWO = {"campaigns": [["x1", ""], ["", "Kanto"]]}


@pytest.fixture
def device():
    return Device.of(Table(card("A")))


@pytest.mark.parametrize(("id", "name"), [("x1", "Ma campagne"), ("", "Kanto")])
def test_any_campaign_is_deleted_after_one_confirmation(device, id, name):
    assert not device.press("open:campaigns", "remove-campaign", **TWO).effect(RemoveCampaign)
    screen = device.press(f"open:remove-campaign,{id}", **TWO)
    assert f"Supprimer « {name} » ?" in screen.markup.text
    assert screen.press("remove-campaign", **TWO).effect(RemoveCampaign) == (id,)


def test_one_that_another_tab_has_deleted_is_refused(device):
    device.press("open:campaigns")
    for button in ("open-campaign:x2", "open:remove-campaign,x2"):
        assert device.press(button, **TWO).mistakes == ["Cette campagne n’est plus là."]


def test_a_game_that_is_not_stored_is_not_left(device):
    screen = device.press("open:campaigns").press(
        "open-campaign:", is_stored=False, is_full=True, **TWO
    )
    assert (screen.effect(OpenCampaign), "plein" in screen.markup.text) == (None, True)
    assert "n’est pas enregistrée" in screen.mistakes[0]


def test_there_is_a_most_campaigns(device):
    listed = [[f"x{rank}", ""] for rank in range(limits.CAMPAIGNS)]
    device.press("open:campaigns")
    assert device.press("new-campaign", campaigns=listed[1:]).effect(OpenCampaign)
    device.press("open:campaigns")
    assert "20 campagnes" in device.press("new-campaign", campaigns=listed).mistakes[0]


def test_the_list_says_what_takes_the_room(device):
    room = {"sizes": {"x1": 26_000, "": 1_300_000}, "used": 2_600_000}
    text = device.press("open:campaigns", **TWO, **room).markup.text
    assert all(each in text for each in ("ici, 1 %", "Kanto 50 %", "occupe 100 %", "prennent 49 %"))


def test_the_file_of_another_campaign_opens_beside_this_one(device):
    other = Device(LONG_CAMPAIGN.read_text(encoding="utf-8"))
    exported = other.press("export").effect(Download)
    assert exported.file_name == other.game.name != ""
    save = device.storage.save
    screen = device.preview(exported.text)
    assert "import" not in screen.buttons
    _, created, name, _ = screen.tap("import-as-campaign").effect(OpenCampaign)
    assert (name, device.storage.save) == (other.game.name, save)
    opened = Device(created)
    assert opened.game == other.game
    id = next(iter(other.game.trainers)).id
    money = other.earn(id, 5).game.trainers[id].money
    assert opened.earn(id, 7).receive(other.export()).game.trainers[id].money == money + 7


def test_an_unreadable_campaign_leads_to_the_others():
    markup = Screen("campaign", Storage("{")).press(**TWO).markup
    assert (markup.values("data-open-campaign"), "Ouvrir « Kanto »" in markup.text) == ([""], True)


def test_a_link_that_lands_where_there_is_no_game_offers_to_be_copied(device):
    link = device.send("ada")
    offers = "//*[@data-copy][not(ancestor::*[contains(@class, 'only-')])]"
    assert len(Device().preview(link).markup.select(offers)) == 1
    assert device.preview(link).markup.select(offers) == []


def test_a_lighter_save_keeps_its_game_and_its_nearest_steps(device):
    for _ in range(6):
        device.earn("ada", 1)
    device.undo().undo().press("export").press(f"exported:{device.screen.revision}")
    before = documents.load(device.storage.save).history
    after = documents.load(documents.lightened(device.storage.save)).history
    assert (after.game, after.undo, after.redo) == (before.game, before.undo[2:], before.redo[1:])
    assert (after.is_exported, after.revision > before.revision) == (True, True)
    lighter = documents.lightened(device.earn("ada", 1).storage.save)
    assert not documents.load(lighter).history.is_exported
    assert [documents.lightened(each) for each in ("{", Storage.of(Table()).save)] == [None, None]


def test_two_campaigns_of_one_name_are_told_apart(device):
    listed = [["", ""], ["x2", "Kanto"], ["x1", "Kanto"]]
    names = device.press("open:campaigns", campaigns=listed).markup.values("aria-label")
    assert {"Supprimer Kanto", "Supprimer Kanto (2)"} <= set(names)


def test_a_tab_whose_campaign_was_deleted_says_so(device):
    device.storage.save = None
    assert device.screen.press().mistakes == [
        "Cette campagne a été supprimée dans un autre onglet."
    ]


def test_the_open_campaign_is_deleted_under_its_new_name():
    table = Table(card("A"))
    table.do(campaign.name_campaign, "Johto")
    screen = Device.of(table).press("open:remove-campaign,x1", **TWO)
    assert "Supprimer « Johto » ?" in screen.markup.text
