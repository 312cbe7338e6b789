"""With no signal, across releases, and with damaged storage."""

import json
import re

import pytest
from playwright.sync_api import expect

from calculators import answer
from calculators.catalog import CALCULATORS
from tests import hosting
from tests.browser.audit import faults
from tests.markup import CASES

SNAPSHOT = f"odyssey:{hosting.SUB_PATH}:snapshot"
SITE = f"odyssey:{hosting.SUB_PATH}:site"
FOREST = "calculateurs/environnement/?paysage=Forêt&climat=0"


@pytest.fixture(scope="session")
def second_release(published, site_for):
    edits = [
        ("tables/paysages.csv", "Forêt;2", "Forêt;9"),
        ("docs/a-propos.md", "l’œuvre de fans", "la deuxième version"),
    ]
    return site_for(published.url, "second", edits)


def wait_until_stored(phone):
    expect(phone.page.locator(".offline__ready")).to_be_visible()
    phone.wait_until("navigator.serviceWorker.controller?.state === 'activated'")


@pytest.fixture
def stored(new_phone):
    """A phone after one visit to one calculator."""
    phone = new_phone(service_workers="allow")
    phone.open("calculateurs/nature/")
    wait_until_stored(phone)
    wait_for_snapshot(phone)
    return phone


def wait_for_snapshot(phone):
    phone.wait_until(f"caches.open('{SNAPSHOT}').then(c => c.keys()).then(keys => keys.length > 1)")


def go_offline(phone, host):
    host.interfere = lambda path: "drop"
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")


def was_restored(phone):
    return bool(phone.page.evaluate("performance.getEntriesByName('engine-restored').length"))


def damage(phone, cache, name):
    """Flip one byte of a stored file."""
    phone.page.evaluate(
        """async ([cacheName, name]) => {
            const cache = await caches.open(cacheName);
            const key = (await cache.keys()).find(({ url }) => url.includes(name));
            const stored = await cache.match(key);
            const bytes = new Uint8Array(await stored.arrayBuffer());
            bytes[name === ".wasm" ? 9 : bytes.length >> 1] ^= 255;
            await cache.put(key, new Response(bytes, { headers: stored.headers }));
        }""",
        [cache, name],
    )


def test_after_one_visit_everything_works_with_the_server_gone(stored, host):
    assert sum(".wasm" in path for path in host.requests) == 1
    go_offline(stored, host)
    stored.open("calculateurs/capture?niveau=3&baies=8")
    assert stored.facts["resistance"] == 5
    assert was_restored(stored)
    for name, calculator in CALCULATORS.items():
        cases = [case for case in CASES if case["calculator"] == name and "facts" in case]
        query = cases[-1]["query"] if cases else calculator.first_query
        stored.follow(f"calculateurs/{name}/?{query}")
        stored.settle()
        assert stored.facts == answer(name, query)
    for url in re.findall("<loc>(.*?)</loc>", (host.site / "sitemap.xml").read_text()):
        assert stored.page.evaluate("url => fetch(url).then(page => page.status)", url) == 200
    stored.go("regles/types/")
    stored.touch(stored.page.locator(".md-header__button[for=__search]"))
    assert any("regles/amitie/" in links for links in stored.search("amitie"))
    assert stored.errors == []
    assert stored.page.goto(stored.url + "nulle-part/").status == 404


def test_a_button_gets_ready_ahead_of_a_game_and_can_be_tried_again(new_phone, host):
    phone = new_phone(service_workers="allow")
    phone.go("")
    host.interfere = lambda path: "stdlib" in path and "drop"
    phone.touch(phone.control("Préparer le mode hors ligne"))
    expect(phone.page.locator(".offline__failed")).to_be_visible()
    host.interfere = lambda path: None
    phone.touch(phone.control("Préparer le mode hors ligne"))
    wait_until_stored(phone)
    go_offline(phone, host)
    phone.open(FOREST)
    assert phone.facts == {"niveau": 2}


@pytest.fixture
def reader(new_phone):
    """Someone who has only read a page."""
    phone = new_phone(service_workers="allow")
    phone.go("glossaire/")
    expect(phone.control("Tout garder")).to_be_in_viewport()
    return phone


def test_a_reader_gets_the_pages_alone_and_is_offered_the_rest(reader, host):
    assert not [path for path in host.requests if "/runtime/" in path]
    assert faults(reader) == []
    go_offline(reader, host)
    reader.go("arbitrages/")
    expect(reader.page.locator("h1")).to_contain_text("Arbitrages")
    host.interfere = lambda path: None
    reader.touch(reader.control("Tout garder"))
    wait_until_stored(reader)
    go_offline(reader, host)
    reader.open(FOREST)
    assert reader.facts == {"niveau": 2}


def test_a_reader_who_declines_is_not_asked_again(reader):
    reader.touch(reader.control("Non merci"))
    reader.go("glossaire/")
    expect(reader.page.locator(".offline__pages")).to_be_visible()
    expect(reader.control("Tout garder")).to_have_count(0)


def test_a_reader_whose_stored_pages_name_a_withdrawn_engine_gets_the_new_one(
    reader, host, second_release
):
    host.reset(second_release)
    reader.go(FOREST)
    with reader.page.expect_navigation():
        reader.touch(reader.control("Réessayer"))
    reader.settle()
    assert reader.facts == {"niveau": 9}


def test_a_release_is_offered_and_arrives_whole(stored, host, second_release):
    stored.page.evaluate("caches.open('neighbour').then(c => c.put('/theirs', new Response('1')))")
    stored.open("table/combat/")
    stored.tap("Combat d’exemple")
    stored.tap("Tour suivant", times=12)
    host.reset(second_release)
    stored.context.new_cdp_session(stored.page).send("Network.clearBrowserCache")
    stored.open(FOREST)
    expect(stored.control("Mettre à jour")).to_be_visible()
    assert faults(stored) == []
    stored.open(FOREST)
    assert stored.facts == {"niveau": 2}
    stored.follow("a-propos/")
    expect(stored.page.locator("article")).to_contain_text("l’œuvre de fans")

    other = stored.new_tab()
    other.open(FOREST)
    stored.page.bring_to_front()
    stored.touch(stored.control("Mettre à jour"))
    expect(stored.page.locator("article")).to_contain_text("la deuxième version")
    stored.open(FOREST)
    assert stored.facts == {"niveau": 9}
    stored.open("table/combat/")
    stored.tap("Annuler")
    assert stored.facts == {"round": 2, "actif": "Steelix"}
    assert not [path for path in host.requests if "/runtime/" in path]
    assert set(stored.page.evaluate("caches.keys()")) >= {"neighbour", SITE}

    other.page.bring_to_front()
    other.tap("Augmenter : Modificateur")
    assert other.facts == {"niveau": 3}
    expect(other.control("Mettre à jour")).to_be_visible()


def test_an_accepted_update_waits_for_a_lull_and_can_be_put_off(stored, host, second_release):
    host.reset(second_release)
    stored.page.evaluate("navigator.serviceWorker.ready.then(found => void found.update())")
    expect(stored.control("Mettre à jour")).to_be_visible()
    stored.page.evaluate("window.unreloaded = true")
    # From another tab, since the audit holds this one up for longer than a lull.
    busy = stored.new_tab()
    busy.go("a-propos/")
    busy.page.evaluate("setInterval(() => fetch('./'), 50), fetch('./')")
    stored.page.bring_to_front()
    stored.touch(stored.control("Mettre à jour"))
    expect(stored.page.get_by_text("Mise à jour en cours…")).to_be_visible()
    assert faults(stored) == []
    assert stored.page.evaluate("navigator.serviceWorker.ready.then(found => !!found.waiting)")

    stored.touch(stored.control("Plus tard"))
    busy.page.close()
    expect(stored.control("Mettre à jour")).to_be_visible()
    assert stored.page.evaluate("window.unreloaded")
    with stored.page.expect_navigation():
        stored.touch(stored.control("Mettre à jour"))
    stored.open(FOREST)
    assert stored.facts == {"niveau": 9}


@pytest.mark.parametrize("trouble", ["interrupted", "full disk", "half deployed"])
def test_a_failed_update_leaves_the_release_working(stored, host, second_release, trouble):
    host.reset(second_release)
    if trouble == "full disk":
        quota = {"origin": stored.page.evaluate("origin"), "quotaSize": 1}
        stored.context.new_cdp_session(stored.page).send("Storage.overrideQuotaForOrigin", quota)
    else:
        verdict = "drop" if trouble == "interrupted" else 200
        host.interfere = lambda path: "regles/capture" in path and verdict
    outcome = stored.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            try {
                await registration.update();
            } catch (error) {
                return `refused: ${error.name}`;
            }
            const next = registration.installing;
            await new Promise(done => next.addEventListener("statechange", done));
            return next.state;
        }"""
    )
    assert outcome == "redundant"
    go_offline(stored, host)
    stored.open(FOREST)
    assert stored.facts == {"niveau": 2}
    expect(stored.page.locator(".update")).to_be_hidden()


def test_damaged_storage_is_mended(stored, host):
    damage(stored, SNAPSHOT, ".memory")
    for name in (".wasm", "rules.", "environnement/index.html"):
        damage(stored, SITE, name)
    stored.open(FOREST)
    assert stored.facts == {"niveau": 2}
    assert not was_restored(stored)
    wait_for_snapshot(stored)
    go_offline(stored, host)
    stored.open(FOREST)
    assert stored.facts == {"niveau": 2}


def test_two_returning_visits_roll_different_dice(stored):
    rolls = []
    for _ in range(2):
        stored.open("calculateurs/des/?jet=30d6")
        assert was_restored(stored)
        stored.tap("Lancer")
        rolls.append(stored.dice)
    assert rolls[0] != rolls[1]


def test_with_save_data_the_engine_waits_for_a_tap(phone, host):
    phone.page.add_init_script(
        "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
    )
    phone.go("calculateurs/capture/?niveau=5")
    expect(phone.control("Charger")).to_be_visible()
    assert not [path for path in host.requests if "/runtime/" in path]
    phone.tap("Charger")
    assert phone.facts["resistance"] == 15


def test_nothing_moves_when_the_engine_arrives(phone):
    phone.open("calculateurs/capture/")
    shifts = phone.page.evaluate(
        """() => {
            const observer = new PerformanceObserver(() => {});
            observer.observe({ type: "layout-shift", buffered: true });
            const [{ domContentLoadedEventEnd: drawn }] =
                performance.getEntriesByType("navigation");
            return observer.takeRecords().filter(s => s.startTime > drawn).map(s => s.value);
        }"""
    )
    assert sum(shifts) < 0.001


def test_the_site_can_be_installed(phone):
    phone.go("regles/combat/zones/")
    found = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["scope"]) == ([], phone.url)
    for icon in json.loads(found["data"])["icons"]:
        assert phone.page.request.get(phone.url + icon["src"]).ok


def test_a_site_that_has_moved_says_so_and_offers_the_exports(stored, host):
    host.interfere = lambda path: 301
    stored.open("calculateurs/nature/")
    expect(stored.page.locator(".update")).to_contain_text("changé d’adresse", use_inner_text=True)
    assert faults(stored) == []
    stored.touch(stored.control("Exportez vos campagnes", "link"))
    expect(stored.control("Exporter Ma campagne")).to_be_visible()
    # The browser reports the redirect as a request, though it is not followed.
    assert all(path.startswith(hosting.SUB_PATH) for path in host.requests)
    stored.outside.clear()


def test_the_screens_of_a_game_load_only_for_who_opens_one_even_with_no_signal(new_phone, host):
    reader = new_phone()
    reader.open("calculateurs/nature/?de=1&de=2")
    assert not [path for path in host.requests if "screens." in path]

    phone = new_phone(service_workers="allow")
    phone.open("calculateurs/nature/")
    wait_until_stored(phone)
    wait_for_snapshot(phone)
    go_offline(phone, host)
    phone.open("calculateurs/nature/?de=1&de=2")
    assert was_restored(phone)
    phone.follow("table/combat/")
    phone.settle()
    phone.tap("Combat d’exemple")
    # With a game, the next visit makes a snapshot that has them, and the one after uses it.
    phone.open("calculateurs/nature/?de=1&de=2")
    assert not was_restored(phone)
    wait_for_snapshot(phone)
    phone.open("table/combat/")
    phone.tap("Tour suivant")
    assert was_restored(phone)
