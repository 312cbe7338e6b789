"""From a tap to the redrawn screen."""

from statistics import median, quantiles

from calculators.catalog import CALCULATORS

TAP = """selector => new Promise(done => {
    const start = performance.now();
    const finish = () => (document.body.offsetHeight, done(performance.now() - start));
    document.addEventListener("drawn", finish, { once: true });
    document.querySelector(selector).click();
})"""
CHANGE_PAGE = """href => new Promise(done => {
    const start = performance.now();
    document.addEventListener("drawn", () => done(performance.now() - start), { once: true });
    const link = Object.assign(document.createElement("a"), { href });
    document.querySelector("article").append(link);
    link.click();
})"""
ANY_CONTROL = ".calc :is([data-press=roll], [data-step='1'], [type=radio]:not(:checked))"


def tap(phone, selector):
    phone.page.wait_for_timeout(30)
    return phone.page.evaluate(TAP, selector)


def slowest(times):
    """The 95th percentile."""
    return quantiles(times, n=20)[-1]


def calculators(rig):
    taps, changes = [], []
    with rig.phone() as phone:
        phone.open("calculateurs/nature/?de=1")
        phone.page.locator(".offline__ready").wait_for()
        phone.page.wait_for_timeout(3000)
        for name, calculator in CALCULATORS.items():
            link = f"{phone.url}calculateurs/{name}/?{calculator.first_query or 'de=2'}"
            changes.append(phone.page.evaluate(CHANGE_PAGE, link))
            if phone.page.locator(ANY_CONTROL).count():
                taps += [tap(phone, ANY_CONTROL) for _ in range(20)]
    yield "Tap to answer, 95th percentile", f"{slowest(taps):.0f} ms", "30 ms"
    yield "Page change to a computed answer", f"{median(changes):.0f} ms", "100 ms"
