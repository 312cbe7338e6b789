"""The table's own pictures: from a file to the cards, the fight and another device."""

import base64
import json

import pytest
from playwright.sync_api import expect

from calculators.base import limits
from tests.browser.audit import faults
from tests.browser.test_table import downloaded
from tests.play.screen import Storage
from tests.play.table import duel

SAVE = Storage.of(duel()).save
PHOTO = """() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 });
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#c33" });
    pen.fillRect(0, 0, 3000, 2000);
    return canvas.toDataURL("image/png").split(",")[1];
}"""


def choose(phone, content=None):
    content = content or base64.b64decode(phone.page.evaluate(PHOTO))
    file = {"name": "photo.png", "mimeType": "image/png", "buffer": content}
    phone.page.locator("[data-picture-for]").set_input_files(file)


def width_of(picture):
    expect(picture.locator("img").first).to_be_visible()
    return picture.locator("img").first.evaluate(
        "each => each.decode().then(() => each.naturalWidth)"
    )


def on_its_card(phone):
    phone.tap(phone.page.locator(".roll-call .choice"))
    return phone


def test_a_picture_is_shrunk_shown_everywhere_and_travels_in_an_export(visit, new_phone):
    phone = on_its_card(visit("table/equipe/", SAVE))
    choose(phone)
    assert (width_of(phone.page.locator(".card")), faults(phone)) == (384, [])
    assert len(phone.save) < len(SAVE) + 500
    phone.tap("Retour")
    phone.tap("Modifier Ada")
    choose(phone)
    expect(phone.control("Retirer l’image")).to_be_visible()
    phone.tap("Retour")
    exported = downloaded(phone, "Exporter")
    assert len(json.loads(exported)["pictures"]) == 2

    other = new_phone()
    other.open("table/equipe/")
    other.tap("Recevoir")
    file = {"name": "partie.json", "mimeType": "text/plain", "buffer": exported.encode()}
    other.page.get_by_label("Depuis un fichier").set_input_files(file)
    expect(other.calculator).to_contain_text("Nouveau dresseur")
    other.tap("Recevoir")
    assert width_of(other.page.locator(".roll-call")) == 384
    for address, holders in [("combat", [".token"]), ("ecran", [".tv__token", ".tv__face"])]:
        other.follow(f"table/{address}/")
        assert all(width_of(other.page.locator(each)) == 384 for each in holders)
    assert other.errors == []


def test_a_removed_picture_comes_back_with_an_undo(visit):
    phone = on_its_card(visit("table/equipe/", SAVE))
    choose(phone)
    phone.tap("Retirer l’image")
    expect(phone.page.locator(".card img")).to_have_count(0)
    phone.tap("Annuler")
    assert width_of(phone.page.locator(".card")) == 384


@pytest.mark.parametrize(
    ("size", "message"), [(100, "n’est pas une image"), (limits.PICTURE_BYTES + 1, "dépasse 25 Mo")]
)
def test_a_file_that_is_no_picture_or_too_large_is_refused(visit, size, message):
    phone = on_its_card(visit("table/equipe/", SAVE))
    choose(phone, b"x" * size)
    expect(phone.page.get_by_role("alert")).to_contain_text(message)
    assert phone.save == SAVE


def test_a_file_whose_picture_is_no_picture_gives_all_the_rest(visit):
    document, id = json.loads(SAVE), f"img{'0' * 16}"
    document["game"]["pokemon"]["a"]["picture"] = id
    phone = visit("table/equipe/")
    phone.tap("Recevoir")
    text = json.dumps(document | {"pictures": {id: "https://127.0.0.1/a.png"}})
    phone.type("Ou collez un texte ou un lien", text)
    expect(phone.calculator).to_contain_text("Nouveau dresseur")
    expect(phone.page.get_by_role("alert")).to_contain_text("Certaines images")
    phone.tap("Recevoir")
    expect(phone.page.locator(".roll-call .emblem")).to_be_visible()
