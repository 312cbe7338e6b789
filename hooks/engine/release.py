"""The files that the build adds to the site, and the manifest by which a page finds them."""

import json
import os
from dataclasses import dataclass

from calculators.building.cache import digest
from hooks.engine import bundle, material, pack, runtime
from hooks.engine.asset import Asset
from hooks.pages import names


def _served() -> dict[str, dict[str, str]]:
    """What `odyssey serve` proposes for a live table."""
    relay, site = os.environ.get("ODYSSEY_RELAY"), os.environ.get("ODYSSEY_LAN_SITE", "")
    return {"served": {"served_relay": relay, "served_site": site}} if relay else {}


@dataclass(frozen=True)
class Release:
    files: dict[str, bytes]
    script: str
    style: str
    manifest: str

    @classmethod
    def made(cls, is_offline: bool) -> "Release":
        engine = pack.engine()
        own = {role: bundle.asset(source) for role, source in bundle.ASSETS.items()}
        own["names"] = Asset.named_after_content("assets/names.json", names.listed())
        manifest = {
            "offline": is_offline,
            "isStock": pack.is_stock(),
            "look": digest(own["script"].data, own["style"].data),
            "build": digest(*(file.path.encode() for file in (own["worker"], *engine.values()))),
            **{role: own[role].path for role in ("worker", "qr", "scanner", "live", "names")},
            **_served(),
            "files": {
                role: {"url": file.path, "size": len(file.data)} for role, file in engine.items()
            },
        }
        assets = (*engine.values(), *own.values(), runtime.our_changes())
        files = {asset.path: asset.data for asset in assets} | material.replacements()
        return cls(files, own["script"].path, own["style"].path, json.dumps(manifest))
