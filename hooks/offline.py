"""Write the service worker once the rest of the site is there."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files

from hooks.engine import bundle, precache

_UNUSED_THEME_FILES = re.compile(
    r"assets/.*\.map|assets/images/favicon\.png|assets/javascripts/lunr/(?!min/lunr\.(fr|stemmer)\.).*"
)
_command = {"name": "build"}


def on_startup(command: str, dirty: bool) -> None:
    _command["name"] = command


@event_priority(50)
def on_config(config: MkDocsConfig) -> None:
    # Someone who is editing must never be shown a stored page.
    config.extra["offline"] = _command["name"] != "serve"


def on_files(files: Files, config: MkDocsConfig) -> None:
    for file in list(files):
        if _UNUSED_THEME_FILES.fullmatch(file.src_uri):
            files.remove(file)


@event_priority(-100)
def on_post_build(config: MkDocsConfig) -> None:
    site = Path(config.site_dir)
    if config.extra["offline"]:
        worker = precache.service_worker(site)
    else:
        worker = bundle.compiled("js/workers/retired-service.js")
    (site / precache.WORKER).write_bytes(worker)
