"""Where a table may point to: every page of the site, and every heading."""

import re
from functools import lru_cache
from pathlib import PurePosixPath

from markdown import Markdown

from calculators.building.folder import Folder
from calculators.rendering.passages import of_effect, of_talent
from hooks import ROOT
from hooks.pages import generated

_DOCS = ROOT / "docs"
_UNPUBLISHED = ("dev", "theme", "assets")


def listed(folder: Folder) -> list[str]:
    paths = (path.relative_to(_DOCS) for path in sorted(_DOCS.rglob("*.md")))
    written = {
        path.as_posix(): (_DOCS / path).read_text(encoding="utf-8-sig", errors="replace")
        for path in paths
        if path.parts[0] not in _UNPUBLISHED
    }
    found = []
    for path, text in (written | generated.calculator_pages()).items():
        source = PurePosixPath(path)
        page = f"{source.parent if source.stem == 'index' else source.with_suffix('')}/"
        found += [page.removeprefix("./") + anchor for anchor in ("", *_anchors(text))]
    return [
        *found,
        *map(of_effect, folder.sheet("effets.csv").by_name()),
        *(of_talent(each.name) for each in folder["talents.csv"].values() if each.description),
    ]


@lru_cache(maxsize=256)
def _anchors(text: str) -> list[str]:
    headings = "\n\n".join(line for line in text.splitlines() if line.startswith("#"))
    ids = re.findall(r' id="([^"]+)"', Markdown(extensions=["attr_list", "toc"]).convert(headings))
    return [f"#{each}" for each in (*ids, *re.findall(r'(?:\{:? *#| id=")([\w-]+)', text))]
