"""`odyssey serve` and `odyssey build`."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from odyssey import network, processes, relay
from odyssey.project import ORIGINAL, CommandError, Project

# Every build has these, so a folder without them is someone else's.
_BUILT_FILES = ("sw.js", "manifest.webmanifest", "calculateurs")


def _mkdocs(project: Project, *arguments: str | Path) -> tuple[list[str], dict[str, str]]:
    project.install_tools()
    if project.root == ORIGINAL != Path.cwd():
        print("Ce dossier n’est pas une copie du site : c’est celui d’origine qui sert.")
    command = [sys.executable, "-B", "-P", "-m", "mkdocs", *arguments]
    command += ["--config-file", project.root / "mkdocs.yml"]
    settings = {"ODYSSEY_TOOLS": str(project.tools), "NO_MKDOCS_2_WARNING": "1"}
    sys.stdout.flush()
    return list(map(str, command)), os.environ | settings


def build(project: Project, site: Path) -> int:
    is_ours = all((site / name).exists() for name in _BUILT_FILES)
    if site.exists() and not is_ours and any(site.iterdir()):
        raise CommandError(f"{site} contient autre chose que ce site : déplacez-le d’abord.")
    # Built aside, so that any failure leaves the last good site.
    with tempfile.TemporaryDirectory(prefix=".site-", dir=site.parent) as scratch:
        fresh = Path(scratch, "site")
        command, environment = _mkdocs(project, "build", "--strict", "--site-dir", fresh)
        if processes.run(command, env=environment):
            raise CommandError("Le site n’a pas été reconstruit : voyez le message ci-dessus.")
        site.mkdir(exist_ok=True)
        for old in site.iterdir():
            # As MkDocs does: a `.git` in there is how some people publish.
            if not old.name.startswith("."):
                shutil.move(old, Path(scratch, f"old-{old.name}"))
        for new in fresh.iterdir():
            shutil.move(new, site / new.name)
    print(f"Le site est dans {site}")
    return 0


def serve(project: Project, port: int, on_network: bool) -> int:
    if not network.is_free(port, on_network):
        raise CommandError(f"Le port {port} n’est pas libre : essayez --port 8123.")
    print(f"Sur cet ordinateur : http://{network.LOOPBACK}:{port}/")
    for_phones = f"http://{network.address(on_network)}:{port}/" if on_network else ""
    if for_phones:
        print(f"Sur un téléphone du même réseau : {for_phones}")
    listening = f"{network.interface(on_network)}:{port}"
    command, environment = _mkdocs(project, "serve", "--livereload", "-a", listening)
    environment.pop("SITE_URL", None)
    try:
        # Always the next port, so that phones find it again the next evening.
        _, address = relay.start(project, port + 1, on_network)
        environment |= {"ODYSSEY_RELAY": address, "ODYSSEY_LAN_SITE": for_phones}
    except CommandError as error:
        print(f"Le site démarre sans relais. {error}", flush=True)
    # In this process's place, so that stopping the command stops the server.
    os.execve(command[0], command, environment)
