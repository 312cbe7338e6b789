"""From a tap to the redrawn screen."""

from statistics import median, quantiles

from calculators.catalog import CALCULATORS
from calculators.data import pokedex
from tests import hosting
from tests.bench import campaigns
from tests.browser.phone import SAVE_KEY

TAP = """selector => new Promise(done => {
    const start = performance.now();
    const finish = () => {
        document.body.offsetHeight;
        done(performance.now() - start);
        window.pageShares?.push(sinceReply());
    };
    document.addEventListener("drawn", finish, { once: true });
    document.querySelector(selector).click();
})"""
# The page's share of each tap: from the worker's reply to the end of the layout.
WATCH_REPLIES = """{
    const Real = Worker;
    let repliedAt;
    window.Worker = class extends Real {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", () => { repliedAt = performance.now() });
        }
    };
    window.sinceReply = () => performance.now() - repliedAt;
    window.pageShares = [];
}"""
CHANGE_PAGE = """href => new Promise(done => {
    const start = performance.now();
    document.addEventListener("drawn", () => done(performance.now() - start), { once: true });
    const link = Object.assign(document.createElement("a"), { href });
    document.querySelector("article").append(link);
    link.click();
})"""
KEYSTROKE = """value => new Promise(done => {
    const start = performance.now();
    const finish = () => (document.body.offsetHeight, done(performance.now() - start));
    document.addEventListener("drawn", finish, { once: true });
    const box = Object.assign(document.querySelector("[name=espece]"), { value });
    box.dispatchEvent(new Event("input", { bubbles: true }));
})"""
STUDY = """() => new Promise(done => {
    const start = performance.now();
    let first;
    document.addEventListener("drawn", function look() {
        const time = performance.now() - start;
        if (document.querySelector(".calc__answer").textContent.includes("%")) first ??= time;
        if (document.querySelector("[data-running]")) return;
        document.removeEventListener("drawn", look);
        done([first, time]);
    });
    document.querySelector("[data-press=draw]").click();
})"""
# An edit that leaves the scene as it is.
REDRAW = """() => new Promise(done => {
    const [start, form] = [performance.now(), document.querySelector(".calc")];
    new MutationObserver((_, observer) => {
        if (form.hasAttribute("data-stale")) return;
        observer.disconnect();
        document.body.offsetHeight;
        done(performance.now() - start);
    }).observe(form, { attributes: true });
    form.querySelector("select").dispatchEvent(new Event("input", { bubbles: true }));
})"""
YARDSTICK = "len(sorted({f'{n % 97}:{n}': [n, n * n] for n in range(3000)}.items()))"
TIME_PYTHON = """code => {
    const start = performance.now();
    pyodide.runPython(code);
    return performance.now() - start;
}"""
ANY_CONTROL = ".calc :is([data-press=roll], [data-step='1'], [type=radio]:not(:checked))"


def tap(phone, selector):
    phone.page.wait_for_timeout(30)
    return phone.page.evaluate(TAP, selector)


def slowest(times):
    """The 95th percentile."""
    return quantiles(times, n=20)[-1]


def in_yardsticks(phone, milliseconds):
    """Beside the time that a fixed piece of Python takes in the same worker."""
    worker = [each for each in phone.page.workers if "workers/engine" in each.url][-1]
    yardstick = median(worker.evaluate(TIME_PYTHON, YARDSTICK) for _ in range(21))
    return (
        f"{milliseconds:.0f} ms ({milliseconds / yardstick:.1f} yardsticks of {yardstick:.1f} ms)"
    )


def _without_python(phone):
    """What the taps since the page was loaded would take if the worker answered at once."""
    shares = phone.page.evaluate("pageShares")
    return "Of which the page alone", in_yardsticks(phone, slowest(shares)), ""


def _settled_in(phone, address):
    phone.open(address)
    phone.page.locator(".offline__ready").wait_for()
    phone.page.wait_for_timeout(3000)


def calculators(rig):
    taps, changes = [], []
    with rig.phone() as phone:
        phone.page.add_init_script(WATCH_REPLIES)
        _settled_in(phone, "calculateurs/nature/?de=1")
        for name, calculator in CALCULATORS.items():
            link = f"{phone.url}calculateurs/{name}/?{calculator.first_query or 'de=2'}"
            changes.append(phone.page.evaluate(CHANGE_PAGE, link))
            if phone.page.locator(ANY_CONTROL).count():
                taps += [tap(phone, ANY_CONTROL) for _ in range(20)]
        yield (
            "Calculator tap, 95th percentile",
            in_yardsticks(phone, slowest(taps)),
            "1.4 yardsticks",
        )
        yield _without_python(phone)
    yield "Page change to a computed answer", f"{median(changes):.0f} ms", "100 ms"


def _fight_taps(phone, save):
    """Each attack is undone, so that the fight lasts."""
    phone.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE_KEY, save])
    phone.page.evaluate("sessionStorage.clear()")
    _settled_in(phone, "table/combat/")
    attack = ["attack:0", "aim:", "roll-attack", "apply", "undo", "close", "waive", "next"]
    selectors = [f"[data-press^='{press}']:enabled" for press in attack * 30]
    return [tap(phone, each) for each in selectors if phone.page.locator(each).count()]


def fights(rig):
    with rig.phone() as phone:
        phone.page.add_init_script(WATCH_REPLIES)
        _settled_in(phone, "table/combat/")
        usual = slowest(_fight_taps(phone, campaigns.in_a_fight(30)))
        yield (
            "Fight tap, 95th percentile, 30 Pokémon",
            in_yardsticks(phone, usual),
            "1.5 yardsticks",
        )
        yield _without_python(phone)
        for name, save, target in [
            ("300 Pokémon", campaigns.in_a_fight(300), "× 1.15"),
            ("60 combatants after 1,000 actions", campaigns.crowded_fight(), "× 1.5"),
        ]:
            time = slowest(_fight_taps(phone, save))
            yield f"The same, {name}", f"× {time / usual:.2f}, {in_yardsticks(phone, time)}", target


def studies(rig):
    """Three against three. Each seed is another scene."""
    teams = "pj=Reptincel&pj=Carabaffe&pj=Herbizarre&mj=Wagomine&mj=Spectrum&mj=Nosferalto"
    with rig.phone() as phone:
        _settled_in(phone, f"calculateurs/difficulte/?{teams}")
        times = [phone.page.evaluate(STUDY) for _ in range(7)]
        first, whole = map(median, zip(*times, strict=True))
        yield "First estimate of a difficulty", f"{first / 1e3:.2f} s", "0.5 s"
        yield "200 simulated fights", f"{whole / 1e3:.1f} s", "4 s"
        phone.page.get_by_label("Combats simulés").select_option("2000")
        taps = [phone.page.wait_for_timeout(100) or phone.page.evaluate(REDRAW) for _ in range(40)]
        assert phone.page.locator("[data-running]").count()
        yield "Tap meanwhile, 95th percentile", f"{slowest(taps):.0f} ms", "25 ms"


def suggestions(rig):
    typed = [name[:end] for name in ("dracofeu", "mega steelix", "nidoran") for end in range(1, 9)]
    with rig.phone() as phone:
        _settled_in(phone, "calculateurs/fiche/?espece=1")
        times = [phone.page.evaluate(KEYSTROKE, text) for text in typed * 3]
    yield "Keystroke to suggestions, 95th percentile", f"{slowest(times):.0f} ms", "50 ms"
    size = len(hosting.compress(pokedex.packed().encode()))
    yield "Pokédex data", f"{size / 1e3:.0f} kB", "170 kB"
