"""`odyssey init`."""

import shutil
from pathlib import Path

from odyssey.project import ORIGINAL, PACKAGE, CommandError

# The site and what builds it. With no tests, the workflow publishes whatever its owner changes.
PARTS = (
    *("calculators", "docs", "hooks", "tables", ".github", ".gitignore", ".npmrc", "LICENSE"),
    *("Makefile", "mkdocs.yml", "package.json", "package-lock.json"),
    *("pyproject.toml", "requirements.txt"),
)


def init(folder: Path) -> int:
    sources = {name: ORIGINAL / name for name in PARTS}
    sources |= {PACKAGE.name: PACKAGE, "README.md": PACKAGE / "README.fr.md"}
    taken = [name for name in sources if (folder / name).exists() or (folder / name).is_symlink()]
    if taken:
        raise CommandError(f"{folder} contient déjà {', '.join(taken)} : rien n’a été copié.")
    if any(folder.resolve().is_relative_to(source.resolve()) for source in sources.values()):
        raise CommandError("Choisissez un dossier en dehors du site d’origine.")
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in sources.items():
        _copy(source, folder / name)
    print(f"Votre copie est dans {folder}. Ouvrez ce dossier, puis lancez : odyssey serve")
    return 0


def _copy(source: Path, target: Path) -> None:
    """Contents only: a read-only installation must give an editable copy."""
    if source.is_file():
        shutil.copyfile(source, target)
        return
    target.mkdir()
    for child in source.iterdir():
        if child.name not in ("__pycache__", "bundled"):
            _copy(child, target / child.name)
