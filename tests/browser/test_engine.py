"""The engine: when it starts, what happens meanwhile, and when it fails."""

import threading
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from calculators import answer
from tests.browser.phone import SAVE_KEY


@pytest.fixture
def release_wasm(host):
    """Hold the wasm back until called."""
    released = threading.Event()
    host.interfere = lambda path: ".wasm" in path and not released.wait(60) and 504
    yield released.set
    released.set()


def test_it_starts_only_near_a_calculator(phone):
    phone.page.set_viewport_size({"width": 360, "height": 300})
    phone.go("regles/capture/")
    phone.page.wait_for_load_state("networkidle")
    expect(phone.calculator).to_have_attribute("data-engine", "off")
    phone.calculator.scroll_into_view_if_needed()
    phone.settle()


def test_after_leaving_and_coming_back_one_tap_rolls_once(phone, host):
    phone.open("calculateurs/nature/")
    phone.tap("Lancer")
    before = phone.facts
    for _ in range(2):
        phone.touch(phone.page.get_by_role("link", name="Lire la règle"))
        expect(phone.page.locator("h1")).to_contain_text("Création")
        phone.page.go_back()
        expect(phone.page.locator("h1")).to_contain_text("Nature")
        phone.settle()
    assert phone.facts == before
    phone.page.evaluate(
        """() => {
            window.sent = [];
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (data) {
                sent.push(data);
                post.call(this, data);
            };
        }"""
    )
    phone.tap("Lancer")
    [request] = phone.page.evaluate("sent")
    assert '"buttons":["roll"]' in request["request"]
    assert sum(".wasm" in path for path in host.requests) == 1
    assert sum("workers/engine" in worker.url for worker in phone.page.workers) == 1


def test_input_during_loading_is_kept_then_answered(phone, release_wasm):
    phone.go("calculateurs/capture/")
    expect(phone.page.get_by_role("progressbar", name="Chargement du calcul")).to_be_visible()
    assert phone.facts["resistance"] == 13
    phone.control("Baies", "textbox").fill("1")
    phone.touch(phone.control("Augmenter : Baies rares"))
    phone.control("Niveau", "textbox").fill("2")
    phone.touch(phone.page.locator("[data-press=feed]"))
    expect(phone.page.locator(".calc__answer")).to_have_css("opacity", "0.4")
    release_wasm()
    phone.settle()
    assert phone.facts == {"resistance": 5, "chance": "1/6", "capture": None, "amitie": 2}
    assert {"niveau=2", "baies_rares=1"} <= {*phone.query.split("&")}


def test_editing_a_link_before_it_is_drawn_loses_none_of_it(phone, release_wasm):
    link = "".join(f"nom={name}&camp=MJ&vitesse=0&de={6 - n}&" for n, name in enumerate("ABCDE"))
    phone.go(f"calculateurs/initiative/?{link}")
    phone.control("Nom du combattant 2", "textbox").fill("Z")
    release_wasm()
    phone.settle()
    assert phone.facts == answer("initiative", link.replace("nom=B", "nom=Z"))


@pytest.mark.parametrize("blocked", [".wasm", "stdlib", "rules.", "workers/engine"])
def test_a_blocked_file_gives_a_message_and_a_retry(new_phone, host, blocked):
    host.interfere = lambda path: blocked in path and "drop"
    phone = new_phone()
    phone.go("calculateurs/capture/")
    phone.control("Niveau", "textbox").fill("5")
    expect(phone.page.get_by_text("Le calcul n’a pas pu démarrer")).to_be_visible()
    host.interfere = lambda path: None
    phone.tap("Réessayer")
    assert phone.facts["resistance"] == 15


def test_a_silent_download_times_out(phone, host, release_wasm):
    phone.page.clock.install()
    phone.go("calculateurs/capture/")
    phone.page.wait_for_load_state("load")
    expect(phone.calculator).to_have_attribute("data-engine", "loading")
    for _ in range(20):
        phone.page.clock.fast_forward(31_000)
    expect(phone.control("Réessayer")).to_be_visible()


def test_without_javascript_the_first_answer_and_the_odds_are_there(new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.go("regles/capture/")
    expect(phone.page.locator("[data-fact=capture]")).to_have_text("Encore 8 baies")
    expect(phone.page.get_by_role("table", name="Chances de capture")).to_be_visible()


def test_taps_and_a_species_typed_while_loading_all_count(phone, release_wasm):
    phone.go("calculateurs/initiative/")
    phone.control("Nom du combattant 3", "textbox").fill("Steelix")
    for _ in range(3):
        phone.touch(phone.control("Ajouter côté MJ"))
    release_wasm()
    phone.settle()
    assert parse_qs(phone.query)["vitesse"] == ["-2", "-4", "-4", "0", "0", "0"]


def leave_a_fight(phone):
    phone.open("table/combat/")
    phone.tap("Combat d’exemple")
    phone.tap("Tour suivant")
    phone.wait_until("Object.values(localStorage).some(text => /actif[^>]*Spectrum/.test(text))")


def without_engine(phone, host):
    """A new tab whose engine waits until the function is called."""
    released = threading.Event()
    host.interfere = lambda path: "workers/engine" in path and not released.wait(60) and 504
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    other = phone.new_tab()
    other.page.goto(f"{phone.url}table/combat/", wait_until="domcontentloaded")
    return other, released.set


def test_the_fight_is_back_before_the_engine_and_taps_on_it_count(phone, host):
    leave_a_fight(phone)
    other, release = without_engine(phone, host)
    expect(other.page.locator("[data-fact=actif]")).to_have_text("Spectrum")
    for _ in range(2):
        other.touch(other.control("Tour suivant"))
    expect(other.calculator).to_have_attribute("data-engine", "loading")
    release()
    other.settle()
    assert other.facts == {"round": 1, "actif": "Wagomine"}


def test_the_last_screen_of_another_save_is_not_shown(phone, host):
    leave_a_fight(phone)
    phone.follow("a-propos/")
    renamed = phone.save.replace("Spectrum", "Fantôme!")
    phone.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE_KEY, renamed])
    other, release = without_engine(phone, host)
    expect(other.calculator).to_have_attribute("data-engine", "loading")
    assert "Spectrum" not in other.calculator.inner_html()
    release()
    other.settle()
    assert other.facts["actif"] == "Fantôme!"


@pytest.mark.parametrize("blocked", ["js/main.", "javascripts/bundle.", "css/main."])
def test_a_script_or_style_that_fails_to_load_is_said(new_phone, host, blocked):
    host.interfere = lambda path: blocked in path and "drop"
    phone = new_phone()
    phone.go("calculateurs/capture/")
    expect(phone.control("Recharger")).to_be_in_viewport()
    host.interfere = lambda path: None
    with phone.page.expect_navigation():
        phone.touch(phone.control("Recharger"))
    phone.settle()
    expect(phone.control("Recharger")).to_have_count(0)
