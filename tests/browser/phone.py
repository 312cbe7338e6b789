"""A 360 px touch screen on the site."""

import json
from functools import cached_property
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.thumb import Thumb
from tests.hosting import SUB_PATH

expect.set_options(timeout=20_000)
SAVE_KEY = f"odyssey:{SUB_PATH}:partie"
FORMAT_1_KEY = f"odyssey:{SUB_PATH}:sauvegarde"
SCREEN = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# A fresh element reads the storage and the address again, as on a new visit to its page.
_REMOUNT = """async ([href, kept]) => {
    const { pathname } = new URL(href);
    window.builtPages ??= {};
    builtPages[pathname] ??= await (await fetch(pathname)).text();
    const built = new DOMParser().parseFromString(builtPages[pathname], "text/html");
    const old = document.querySelector(".calc"), place = new Comment();
    old.replaceWith(place);
    sessionStorage.clear(), localStorage.clear();
    for (const [storage, key, text] of kept) window[storage].setItem(key, text);
    history.replaceState(null, "", href);
    scrollTo(0, 0);
    place.replaceWith(built.querySelector(".calc"));
}"""
_SETTLED = """() => {
    const shown = [...document.querySelectorAll(".calc:not(.steps)")]
        .find((each) => each.checkVisibility());
    return shown?.dataset.engine === "ready" && !document.querySelector(".calc[data-stale]");
}"""


def stored(screen):
    """What a browser holds when it shows this `Screen`."""
    state = ("sessionStorage", f"odyssey:{SUB_PATH}:form:state:{screen.page}/", screen.state)
    storage, kept = screen.storage, {}
    if storage.save:
        kept[SAVE_KEY] = storage.save
    if storage.live:
        # Another tab leads, with no term, so this one opens no socket.
        parts = {"table": storage.live, "liaison": json.dumps(storage.link)}
        parts["meneur"] = '{"tab": "other", "at": "always"}'
        kept |= {f"odyssey:{SUB_PATH}:direct:{part}:": text for part, text in parts.items()}
    return [state, *(("localStorage", *each) for each in kept.items())]


class Phone:
    def __init__(self, context, url):
        self.context = context
        self.url = url
        self.errors = []
        self.outside = []
        self.taps = 0
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", self._note_request)

    def _note_request(self, request):
        if request.url.startswith("http") and not request.url.startswith(self.url):
            self.outside.append(request.url)

    @property
    def calculator(self):
        return self.page.locator(".calc:not(.steps):visible").first

    def go(self, address):
        self.page.goto(self.url + address)

    def open(self, address):
        self.go(address)
        self.calculator.evaluate("each => each.scrollIntoViewIfNeeded()")
        self.settle()

    def follow(self, address):
        """Tap a link, as instant navigation sees it."""
        self.page.wait_for_function("window.document$")
        self.page.evaluate(
            """href => new Promise((done, fail) => {
                setTimeout(fail, 20000, new Error("The page never changed"));
                const old = document.querySelector("article");
                document$.subscribe(() => document.querySelector("article") !== old && done());
                const link = Object.assign(document.createElement("a"), { href });
                old.append(link);
                // Material takes a tap up once it has the sitemap. Until then the browser would.
                addEventListener("click", (tap) => tap.preventDefault(), { once: true });
                link.click();
            })""",
            self.url + address,
        )

    def show(self, address, kept=()):
        """A tool's page with only this in storage, and no page change if it is already there."""
        if urlsplit(self.page.url).path != urlsplit(self.url + address).path:
            self.follow(address)
            self.settle()
        self.page.evaluate(_REMOUNT, [self.url + address, list(kept)])
        self.settle()

    def settle(self):
        self.page.wait_for_function(_SETTLED, polling=10)

    def finish_study(self):
        expect(self.page.locator("[data-running]")).to_have_count(0, timeout=60_000)

    def control(self, name, role="button"):
        return self.page.get_by_role(role, name=name, exact=True).filter(visible=True).first

    @cached_property
    def thumb(self):
        return Thumb(self.page)

    def touch(self, element):
        """A deliberate tap. No answer is awaited."""
        self.thumb.touch(self.thumb.aim(element))
        self.taps += 1

    def tap(self, name, role="button", times=1):
        """By its name, or any element."""
        for _ in range(times):
            self.touch(self.control(name, role) if isinstance(name, str) else name)
            self.settle()

    def act(self, text):
        """Tap the first of the fight's actions that holds this text."""
        self.tap(self.page.locator(".dock button:enabled", has_text=text).first)

    def start_with(self, save):
        self.page.add_init_script(f"localStorage['{SAVE_KEY}'] ??= {json.dumps(save)}")
        return self

    def type(self, name, text):
        self.taps += 1
        self.control(name, "textbox").fill(text)
        self.settle()

    def choose(self, name, label):
        self.taps += 1
        self.control(name, "combobox").select_option(label=label)
        self.settle()

    @property
    def facts(self):
        self.finish_study()
        pairs = self.calculator.locator("[data-fact]").evaluate_all(
            "facts => facts.map(({ dataset }) => [dataset.fact, dataset.value])"
        )
        return {name: json.loads(value) for name, value in pairs}

    @property
    def dice(self):
        values = self.calculator.locator(".die input").evaluate_all("all => all.map(d => d.value)")
        return [int(value) for value in values if value]

    @property
    def query(self):
        return self.page.url.partition("?")[2]

    def scrolls_sideways(self):
        width = self.page.evaluate("document.documentElement.scrollWidth")
        return width > self.page.viewport_size["width"]

    def search(self, text):
        """The first three results, for text that arrives with no key pressed, as when dictated."""
        box = self.page.locator(".md-search__input")
        box.fill("")
        expect(self.page.locator(".md-search-result__item")).to_have_count(0)
        box.fill(text)
        expect(self.page.locator(".md-search-result__meta")).to_contain_text("trouv")
        return [
            [
                link.get_attribute("href").removeprefix(self.url)
                for link in item.locator("a:visible").all()
            ]
            for item in self.page.locator(".md-search-result__item").all()[:3]
        ]

    @property
    def save(self):
        return self.page.evaluate("key => localStorage.getItem(key)", SAVE_KEY)

    def new_tab(self):
        return Phone(self.context, self.url)

    def wait_until(self, condition):
        """Unlike Playwright's own wait, this one awaits a promise before judging it."""
        for _ in range(400):
            if self.page.evaluate(condition):
                return
            self.page.wait_for_timeout(50)
        raise TimeoutError(condition)
