"""The video games' species and moves, from the pinned npm packages."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from calculators.building import node
from calculators.building.cache import made_once

Raw = dict[str, Any]
PACKAGES = ("@pkmn/sim", "pokemon")
_SIGNATURES = {
    "ivycudgel": "Ogerpon",
    "judgment": "Arceus",
    "multiattack": "Silvally",
    "ragingbull": "Tauros",
    "revelationdance": "Oricorio",
    "weatherball": "Castform",
}


@cache
def _extracted() -> Raw:
    script = Path(__file__).with_name("extract.cjs")

    def extract(output: Path, _scratch: Path) -> None:
        (output / "data.json").write_bytes(node.run("node", script, node.MODULES))

    versions = [node.modules() / package / "package.json" for package in PACKAGES]
    folder = made_once("video-games", [script, *versions], extract)
    found: Raw = json.loads((folder / "data.json").read_bytes())
    return found


@cache
def species() -> dict[str, Raw]:
    """By English name, in the Pokédex's order."""
    found = sorted(_extracted()["species"], key=lambda raw: (raw["number"], bool(raw["form"])))
    return {raw["english"]: raw for raw in found}


def moves() -> dict[str, Raw]:
    found: dict[str, Raw] = _extracted()["moves"]
    return found


def learnset(raw: Raw) -> list[str]:
    """A form that changes from another, or has no moves listed, has that one's too."""
    origin = raw["turns_from"] or raw["changes_from"] or ("" if raw["moves"] else raw["species"])
    is_derived = origin and origin != raw["english"]
    return [*raw["moves"], *(learnset(species()[origin]) if is_derived else [])]


def move_type(id: str, user: Raw) -> str:
    """In English. A few signature moves take their type from the form that uses them."""
    if _SIGNATURES.get(id) != user["species"]:
        return str(moves()[id]["type"])
    # The type that sets a form apart comes last, except for Oricorio, which always flies.
    return str(user["types"][0 if user["species"] == "Oricorio" else -1])
