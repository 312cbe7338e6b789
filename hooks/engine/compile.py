"""Runs inside Pyodide. Write the byte code of the rules, and of just the modules they need."""

import sys
from importlib import import_module

sys.path.insert(0, "/source")

# Imported late or by name, so importing the rules does not reveal them.
LAZY = (
    "encodings.ascii",
    "encodings.cp437",
    "jinja2.debug",
    "zlib",
)


def loaded() -> set[str]:
    return {
        origin
        for module in list(sys.modules.values())
        if isinstance(origin := getattr(module, "__file__", None), str)
        and getattr(module.__spec__, "origin", None) != "frozen"
    }


for name in ("calculators.bridge", *LAZY):
    import_module(name)
NEEDED_FIRST, FIRST_NAMES = loaded(), set(sys.modules)
import_module("calculators.game_bridge")
NEEDED = loaded()
NEEDED_BY_SCREENS = NEEDED - NEEDED_FIRST
# The screens may come once the library's files have gone.
FOR_SCREENS = sorted(n for n in sys.modules.keys() - FIRST_NAMES if not n.startswith("calculators"))

# Of this package, only `badness` is used, and the rest would be ten times its size.
sys.modules["ftfy"] = type(sys)("ftfy")
sys.modules["ftfy"].__path__ = ["/source/ftfy"]
import_module("calculators.screens.house.home")
import_module("calculators.screens.online.hooks")
decoding = import_module("calculators.spreadsheets.decoding")
# Each encoding is a module, which is imported when a text turns out to be in it.
for encoding in ("utf-8-sig", "utf-16", "cp1252", "utf-8"):
    decoding.text_of("nom;niveau\nForêt d’été;2\n".encode(encoding), "")
NEEDED_LATER = loaded() - NEEDED

# Imported only now, so that the tools below are not counted as needed.
import ast  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402

from jinja2 import ModuleLoader  # noqa: E402

from calculators import extension  # noqa: E402
from calculators.rendering import templating  # noqa: E402

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
PLAIN_DECORATORS = ("property", "cached_property", "classmethod", "staticmethod")
UNCHECKED_HASH_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def without_signatures(source: str | bytes) -> ast.Module:
    """An annotated function carries a second one, for its types, which only decorators read."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and all(
            ast.unparse(each) in PLAIN_DECORATORS for each in node.decorator_list
        ):
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    return tree


def write(archive: str, sources: dict[str, str | bytes]) -> None:
    with zipfile.ZipFile(f"/output/{archive}", "w") as output:
        for path, source in sorted(sources.items()):
            # Pyodide builds its JavaScript proxies' documentation from its own docstrings.
            level = 0 if path.startswith(("_pyodide/", "pyodide/")) else 2
            tree = without_signatures(source) if level else source
            code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
            data = UNCHECKED_HASH_HEADER + marshal.dumps(code)
            # Stored, since the archive is packed as a whole.
            output.writestr(zipfile.ZipInfo(f"{path}c"), data)


def compiled_templates(folder: str, part: str) -> dict[str, str | bytes]:
    jinja, sources = templating.environment(), templating.sources()
    return {
        f"{folder}/{ModuleLoader.get_module_filename(name)}": jinja.compile(
            sources.get_source(jinja, name)[0], name, name, True, True
        )
        for name in templating.names(part)
    }


def libraries(origins: set[str]) -> dict[str, str | bytes]:
    found: dict[str, str | bytes] = {}
    with zipfile.ZipFile(STDLIB) as stock:
        for origin in origins:
            if origin.startswith(f"{STDLIB}/"):
                path = origin.removeprefix(f"{STDLIB}/")
                found[path] = stock.read(path)
            elif origin.startswith("/source/") and not origin.startswith("/source/calculators/"):
                found[origin.removeprefix("/source/")] = Path(origin).read_bytes()
    return found


own: dict[str, str | bytes] = {
    str(path.relative_to("/source")): path.read_bytes()
    for path in Path("/source/calculators").rglob("*.py")
    if not path.is_relative_to("/source/calculators/building")
}
# A restored Python has no files, so a module that only the extension imports must come with it.
later = {
    path: own.pop(path)
    for path in list(own)
    if extension.holds(path) or f"/source/{path}" in NEEDED_LATER
}
screens = {path: own.pop(path) for path in list(own) if f"/source/{path}" in NEEDED_BY_SCREENS}

# Imported before the snapshot, since a restored Python has no files.
imports = f"import {', '.join([*LAZY, *FOR_SCREENS])}"
write("stdlib.zip", libraries(NEEDED) | {"lazy_imports.py": imports})
write("rules.zip", own | compiled_templates("calculators/templates", "rules"))
write("screens.zip", screens | compiled_templates("calculators/templates", "screens"))
later |= libraries(NEEDED_LATER) | compiled_templates("templates", "extension")
write("extension.zip", later | {"ftfy/__init__.py": ""})
