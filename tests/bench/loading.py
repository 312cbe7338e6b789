"""Sizes, start-up times and memory."""

from pathlib import Path
from statistics import median

# Its answer differs from the example's, so only the engine can give it.
LINK = "calculateurs/capture/?niveau=3&baies=8"
NOTE_ANSWER = """new MutationObserver(() => {
    if (document.querySelector('[data-fact=resistance][data-value="5"]'))
        window.answeredAt ??= performance.now();
}).observe(document, { subtree: true, attributes: true, childList: true })"""


def _time_to_answer(phone, address):
    """In a new tab, as when the phone has dropped the old one."""
    tab = phone.new_tab()
    tab.page.add_init_script(NOTE_ANSWER)
    tab.go(address)
    milliseconds = tab.page.wait_for_function("window.answeredAt", polling=200).json_value()
    return tab, milliseconds


def _compared(name, ours, stock, target):
    ours, stock = median(ours), median(stock)
    return name, f"{ours / stock:.2f} × stock ({ours:.0f} ms against {stock:.0f})", target


def returning_visit(rig):
    with rig.phone() as ours, rig.phone(rig.stock) as stock:
        times = {ours: [], stock: []}
        for visit in range(8):
            for phone, address in ((ours, LINK), (stock, "")):
                tab, milliseconds = _time_to_answer(phone, address)
                tab.page.wait_for_timeout(500 if visit else 4000)
                tab.page.close()
                times[phone].append(milliseconds)
    yield _compared("Returning visit", times[ours][1:], times[stock][1:], "0.30")


def first_visit(rig):
    times = {rig.ours: [], rig.stock: []}
    for _ in range(5):
        for line, address in ((rig.ours, LINK), (rig.stock, "")):
            line.bits_per_second = 10_000_000
            with rig.phone(line) as phone:
                times[line].append(_time_to_answer(phone, address)[1])
            line.bits_per_second = None
    yield _compared("First visit at 10 Mbit/s", times[rig.ours], times[rig.stock], "0.75")


def sizes(rig):
    line = rig.ours
    pages = sorted(line.folder.glob("regles/**/index.html"), key=lambda page: page.stat().st_size)
    heaviest = f"{pages[-1].parent.relative_to(line.folder)}/"
    line.interfere = lambda path: "workers/engine" in path and "drop"
    with rig.phone() as phone:
        line.sent = 0
        phone.go(heaviest)
        phone.page.wait_for_timeout(2000)
        yield "Heaviest rule page, search index included", f"{line.sent / 1e3:.0f} kB", "130 kB"
    line.interfere = lambda path: None
    with rig.phone(service_workers="block") as phone:
        phone.go("a-propos/")
        phone.page.wait_for_timeout(1000)
        line.sent = 0
        phone.open(LINK)
        yield "Engine download", f"{line.sent / 1e6:.2f} MB", "5.6 MB"
    with rig.phone() as phone:
        line.sent = 0
        phone.open(LINK)
        phone.page.locator(".offline__ready").wait_for()
        yield "Whole site ready offline", f"{line.sent / 1e6:.2f} MB", "6.3 MB"


def _renderers_memory(phone):
    """Proportional set size, in bytes. Linux only."""
    session = phone.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    reports = (
        Path(f"/proc/{process['id']}/smaps_rollup").read_text()
        for process in processes
        if process["type"] == "renderer"
    )
    return sum(int(report.split("Pss:")[1].split()[0]) * 1024 for report in reports)


def memory(rig):
    if not Path("/proc/self/smaps_rollup").exists():
        return
    with rig.phone() as phone:
        for visit in ("first", "returning"):
            tab = phone.new_tab()
            tab.go("a-propos/")
            tab.page.wait_for_timeout(2000)
            before = _renderers_memory(tab)
            tab.follow(LINK)
            tab.settle()
            tab.page.wait_for_timeout(5000)
            added = _renderers_memory(tab) - before
            tab.page.close()
            yield f"Memory that the engine adds, {visit} visit", f"{added / 1e6:.0f} MB", "150 MB"
