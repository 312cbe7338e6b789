"""What must hold on every screen."""

from tests.hosting import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
SMALL_CONTROLS = """() =>
    [...document.querySelectorAll(".calc :is(button, input, select, summary)")]
    .filter(control => control.checkVisibility())
    .filter(control => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        const zooms = control.matches("input, select")
            && parseFloat(getComputedStyle(control).fontSize) < 16;
        return width < 43.9 || height < 43.9 || zooms;
    })
    .map(control => control.outerHTML)"""


def faults(phone):
    page = phone.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    page.evaluate("Promise.allSettled(document.getAnimations().map(each => each.finished))")
    report = page.evaluate("axe.run({ resultTypes: ['violations'] })")
    found = [
        f"{violation['id']}: {node['html'][:150]}"
        for violation in report["violations"]
        for node in violation["nodes"]
    ]
    found += [f"too small: {html[:150]}" for html in page.evaluate(SMALL_CONTROLS)]
    return found + ["scrolls sideways"] * phone.scrolls_sideways()
