"""Bytes over the line, and in memory."""

from pathlib import Path

from tests.bench.rig import LINK


def sizes(rig):
    line = rig.line
    pages = sorted(line.folder.glob("regles/**/index.html"), key=lambda page: page.stat().st_size)
    heaviest = f"{pages[-1].parent.relative_to(line.folder)}/"
    line.interfere = lambda path: "workers/engine" in path and "drop"
    with rig.phone() as phone:
        line.sent = 0
        phone.go(heaviest)
        phone.page.wait_for_timeout(3000)
        yield "Heaviest rule page", f"{line.sent / 1e3:.0f} kB", "135 kB"
    with rig.phone(service_workers="block") as phone:
        phone.go(heaviest)
        phone.page.wait_for_timeout(2000)
        line.sent = 0
        phone.touch(phone.page.locator(".md-header__button[for=__search]"))
        phone.search("capture")
        yield "What a first search adds", f"{line.sent / 1e3:.0f} kB", ""
    line.interfere = lambda path: None
    with rig.phone(service_workers="block") as phone:
        phone.go("a-propos/")
        phone.page.wait_for_timeout(3000)
        line.sent = 0
        phone.open(LINK)
        yield "Engine download", f"{line.sent / 1e6:.2f} MB", "4.0 MB"
    with rig.phone() as phone:
        line.sent = 0
        phone.open(LINK)
        phone.page.locator(".offline__ready").wait_for()
        yield "Whole site ready offline", f"{line.sent / 1e6:.2f} MB", "5.0 MB"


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
            yield f"Memory that the engine adds, {visit} visit", f"{added / 1e6:.0f} MB", "135 MB"
