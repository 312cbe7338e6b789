"""The third parties' work that the site ships, found from what the build puts in it."""

import json
import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from calculators.building import node, video_games
from hooks import ROOT
from hooks.engine import bundle, pack, runtime

CHANGES = runtime.CHANGES
_THEME = "mkdocs-material"
_IN_A_PACKAGE = re.compile(r".*node_modules/((?:@[^/]+/)?[^/]+)")
_LICENCE_FILE = re.compile("licen[cs]e|notice", re.IGNORECASE)
_REPOSITORY = re.compile(r"(?:.*github(?:\.com/|:))?([\w.-]+/[\w.-]+?)(?:\.git)?/?")


@dataclass(frozen=True)
class Part:
    name: str
    licence: str
    source: str
    notice: str
    version: str = ""
    has_full_text: bool = False
    """Otherwise its notice goes with the standard text of its licence."""


def parts() -> list[Part]:
    scripts = _packages(bundle.inputs()) | {"pyodide", *video_games.PACKAGES}
    scripts |= {name for name in _in_mqtt() if name not in _notices()}
    libraries = [*(module.__name__ for module in pack.LIBRARIES), _THEME]
    found = [*map(_of_npm, scripts), *map(_of_python, libraries)]
    inside = [name for name, each in _notices().items() if each.get("in") in {*scripts, _THEME}]
    found += map(_of_notices, {*inside, *_in_the_theme()})
    return sorted(found, key=lambda part: part.name.casefold())


def standard_texts(listed: Iterable[Part]) -> dict[str, str]:
    ids = sorted({part.licence for part in listed if not part.has_full_text})
    folder = node.MODULES / "spdx-license-list" / "licenses"
    return {id: json.loads((folder / f"{id}.json").read_bytes())["licenseText"] for id in ids}


def ours() -> dict[str, str]:
    return {"MIT": (ROOT / "LICENSE").read_text(encoding="utf-8")}


def pyodide_version() -> str:
    return _of_npm("pyodide").version


def _packages(paths: Iterable[str]) -> set[str]:
    return {found[1] for path in paths if (found := _IN_A_PACKAGE.match(path))}


@cache
def _in_the_theme() -> set[str]:
    """Its bundles come ready made, and their source maps say what went in."""
    maps = (file for file in metadata.files(_THEME) or () if file.suffix == ".map")
    return _packages(path for file in maps for path in json.loads(file.read_binary())["sources"])


@cache
def _in_mqtt() -> set[str]:
    """It comes ready made too, and its plain build names each file that went in."""
    code = (node.MODULES / "mqtt" / "dist" / "mqtt.js").read_text(encoding="utf-8")
    return _packages(re.findall(r"^\s*// (node_modules/\S+)$", code, re.MULTILINE))


@cache
def _notices() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("notices.toml").read_text(encoding="utf-8"))


def _of_notices(name: str, version: str = "") -> Part:
    if name not in _notices():
        raise node.BuildToolError(f"{name} has no licence file: add it to notices.toml.")
    found = _notices()[name]
    return Part(name, found["licence"], found["source"], found["notice"], version)


@cache
def _of_npm(name: str) -> Part:
    folder = node.MODULES / name
    about = json.loads((folder / "package.json").read_bytes())
    files = sorted(path for path in folder.iterdir() if _LICENCE_FILE.match(path.name))
    if not files:
        return _of_notices(name, about["version"])
    address = about["repository"]
    found = _REPOSITORY.fullmatch(address if isinstance(address, str) else address["url"])
    source = f"https://github.com/{found[1]}" if found else about["homepage"]
    notice = "\n\n".join(file.read_text(encoding="utf-8").strip() for file in files)
    return Part(name, about["license"].strip("()"), source, notice, about["version"], True)


@cache
def _of_python(name: str) -> Part:
    package = metadata.distribution(name)
    files = [file for file in package.files or () if file.parent.name == "licenses"]
    about = package.metadata
    links = dict(each.split(", ") for each in about.get_all("Project-URL", []))
    classifiers = [each for each in about.get_all("Classifier", []) if each.startswith("License")]
    classified = [each.split(" :: ")[-1] for each in classifiers]
    licence, *_ = about.get_all("License-Expression") or classified or about.get_all("License", [])
    source = links.get("Source") or links.get("Repository") or links["Code"]
    notice = "\n\n".join(file.read_text(encoding="utf-8").strip() for file in files)
    return Part(package.name, licence, source, notice, package.version, True)
