"""What must hold on every screen."""

from tests.hosting import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
SMALL_CONTROLS = """() =>
    [...document.querySelectorAll(".calc :is(button, input, select, summary)")]
    // A name inside a sentence is a link like any other, and keeps the size of its text.
    .filter(control => control.checkVisibility() && !control.matches(".mention"))
    .filter(control => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        const zooms = control.matches("input, select")
            && parseFloat(getComputedStyle(control).fontSize) < 16;
        return width < 43.9 || height < 43.9 || zooms;
    })
    .map(control => control.outerHTML)"""


def _violations(page, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    page.evaluate("Promise.allSettled(document.getAnimations().map(each => each.finished))")
    options["resultTypes"] = ["violations"]
    violations = page.evaluate("async options => (await axe.run(options)).violations", options)
    return [
        f"{violation['id']}: {node['html'][:150]}"
        for violation in violations
        for node in violation["nodes"]
    ]


def faults(phone):
    found = _violations(phone.page)
    found += [f"too small: {html[:150]}" for html in phone.page.evaluate(SMALL_CONTROLS)]
    return found + ["scrolls sideways"] * phone.scrolls_sideways()


def colour_faults(phone):
    """All that another colour scheme can add."""
    return _violations(phone.page, runOnly=["color-contrast", "link-in-text-block"])
