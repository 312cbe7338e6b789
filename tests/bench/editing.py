"""From saving a page to the server giving it."""

from statistics import median
from time import monotonic

from tests import hosting


def rebuild(rig):
    project = hosting.copy_project(rig.scratch / "project")
    page = project / "docs/a-propos.md"
    times = []
    with hosting.editing_server(project) as wait_for:
        for edit in range(5):
            start = monotonic()
            page.write_text(f"{page.read_text()}\nRetouche{edit}\n")
            wait_for("a-propos/", f"Retouche{edit}")
            times.append(monotonic() - start)
    yield "Rebuild after editing one page", f"{median(times):.1f} s", "3 s"
