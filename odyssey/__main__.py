"""Read the command line."""

import argparse
import io
import runpy
import signal
import sys
from pathlib import Path

from odyssey import copying, relay, site
from odyssey.project import PACKAGE, CommandError, Project


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 65536):
        raise argparse.ArgumentTypeError("un port va de 1 à 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="odyssey",
        description="Le site des règles de Pokémon Odyssey. Dans une copie faite par « odyssey "
        "init », la commande travaille sur cette copie ; ailleurs, sur le site d’origine.",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="afficher le site, et suivre ses modifications")
    serve.add_argument("--lan", action="store_true", help="l’ouvrir aux téléphones du même réseau")
    serve.add_argument("--port", type=_port, default=8000, help="8000 par défaut")
    alone = commands.add_parser("relay", help="lancer seulement le relais d’une table en direct")
    alone.add_argument("--lan", action="store_true", help="l’ouvrir aux téléphones du même réseau")
    alone.add_argument("--port", type=_port, default=8001, help="8001 par défaut")
    commands.add_parser("build", help="construire le site dans ./site, pour l’adresse SITE_URL")
    init = commands.add_parser("init", help="créer une copie modifiable du site")
    init.add_argument("folder", type=Path, metavar="DOSSIER")
    check = commands.add_parser("check", help="vérifier des tables, reconnues à leur nom")
    check.add_argument("--json", action="store_true", help="afficher les lignes telles que lues")
    check.add_argument("files", nargs="*", type=Path, metavar="FICHIER", help="toutes par défaut")
    return parser


def _check(project: Project, files: list[Path], as_json: bool) -> int:
    """By the copy's own module, which knows the copy's code, however old."""
    own = project.root / PACKAGE.name / "checking.py"
    module = runpy.run_path(str(own if own.exists() else PACKAGE / own.name))
    return int(module["check"](project, files, as_json))


def main() -> int:
    # The installation may be read-only, and is not ours to write in.
    sys.dont_write_bytecode = True
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    # A script's background job inherits an ignored interrupt, as would the programs to stop.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # As an exception, so that what was started is stopped, and scratch folders are removed.
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    arguments = _parser().parse_args()
    project = Project.around(Path.cwd())
    try:
        if arguments.command == "serve":
            return site.serve(project, arguments.port, arguments.lan)
        if arguments.command == "relay":
            return relay.run(project, arguments.port, arguments.lan)
        if arguments.command == "build":
            return site.build(project, Path("site").resolve())
        if arguments.command == "init":
            return copying.init(arguments.folder)
        return _check(project, arguments.files, arguments.json)
    except CommandError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"Accès impossible à {error.filename} ({error.strerror}).", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main())
