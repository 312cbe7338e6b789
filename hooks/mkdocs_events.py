"""MkDocs's events, each handed to a plain function."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from calculators import building
from calculators.building.node import BuildToolError
from calculators.spreadsheets.findings import TableError
from hooks import game_tables
from hooks.engine import material, precache
from hooks.engine.release import Release
from hooks.pages import generated
from hooks.pages.page import MarkerError, Passage

_log = get_plugin_logger("odyssey")


class _Build:
    # While serving, a mistake must not fail a rebuild: MkDocs would answer no request at all.
    is_serving = False
    release: Release
    passage: Passage


def on_startup(command: str, dirty: bool) -> None:
    _Build.is_serving = command == "serve"


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    """First of all, so that a mistake stops the build before the last good site is erased."""
    try:
        _load_tables()
        # Someone who is editing must never be shown a stored page.
        _Build.release = Release.made(is_offline=not _Build.is_serving)
    except BuildToolError as error:
        raise PluginError(str(error)) from None
    config.extra_css.append(_Build.release.style)
    config.extra.update(script=_Build.release.script, release=_Build.release.manifest)
    generated.add_to_menu(config.nav or [])


def _load_tables() -> None:
    can_go_on = _Build.is_serving and building.in_service()
    try:
        for notice in game_tables.load():
            _log.info(f"À noter : tables/{notice}")
    except TableError as error:
        if not can_go_on:
            raise PluginError(f"tables/{error}") from None
        _log.error(f"tables/{error} Les tables précédentes restent en service.")


def on_files(files: Files, config: MkDocsConfig) -> None:
    for file in list(files):
        if material.is_unused(file.src_uri) or file.src_uri in _Build.release.files:
            files.remove(file)
    for path, data in _Build.release.files.items():
        files.append(File.generated(config, path, content=data, inclusion=InclusionLevel.INCLUDED))
    for path, text in generated.calculator_pages().items():
        files.append(File.generated(config, path, content=text))


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    _Build.passage = Passage(page.url, page.file.src_uri)
    try:
        return _Build.passage.before_markdown(markdown)
    except MarkerError as error:
        if not _Build.is_serving:
            raise PluginError(str(error)) from None
        _log.error(str(error))
        return _Build.passage.explaining(error)


def on_page_content(html: str, page: Page, **_: object) -> str:
    html, panels = _Build.passage.after_markdown(html, page.meta.get("glossary", True))
    # The theme puts them after the content, out of the search index.
    page.meta["popovers"] = panels
    return html


@event_priority(-100)
def on_post_build(config: MkDocsConfig) -> None:
    precache.write_worker(Path(config.site_dir), is_offline=not _Build.is_serving)
