"""The service worker, with the list of every file that it must store."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from calculators.building.cache import digest
from hooks.engine import bundle

WORKER = "sw.js"
_NAMED_AFTER_CONTENT = re.compile(r"\.[0-9a-f]{8,12}\.")
_OF_THE_ENGINE = re.compile(r"assets/(runtime/|rules\.|screens\.|pokedex\.|extension\.)")
# Of no use without a network, so it is stored only once it has been asked for.
_ON_DEMAND = "assets/js/live/"
# Its bytes change with every build, and no browser asks for it.
_NOT_STORED = (WORKER, "sitemap.xml.gz")


def write_worker(site: Path, is_offline: bool) -> None:
    """Once the rest of the site is there."""
    code = _service_worker(site) if is_offline else bundle.compiled(bundle.RETIRED_SERVICE)
    (site / WORKER).write_bytes(code)


def _service_worker(site: Path) -> bytes:
    names = (path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    files = [_entry(site, name) for name in sorted(names) if name not in _NOT_STORED]
    lists: dict[str, list[object]] = {"PAGES": [], "ENGINE": [], "ON_DEMAND": []}
    for each in files:
        lists[_group(str(each["url"]))].append(each)
    code = bundle.compiled(bundle.SERVICE)
    return f"Object.assign(self,{json.dumps(lists, separators=(',', ':'))});".encode() + code


def _group(url: str) -> str:
    if url.startswith(_ON_DEMAND):
        return "ON_DEMAND"
    return "ENGINE" if _OF_THE_ENGINE.match(url) else "PAGES"


def _entry(site: Path, name: str) -> dict[str, str | None]:
    data = (site / name).read_bytes()
    return {
        "url": quote(name),
        # With no revision, Workbox takes the copy that the HTTP cache already has.
        "revision": None if _NAMED_AFTER_CONTENT.search(name) else digest(data),
        # A file of another release, from a server in mid-deployment, fails the installation.
        "integrity": f"sha256-{b64encode(sha256(data).digest()).decode()}",
    }
