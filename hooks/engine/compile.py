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
for name in ("calculators.bridge", *LAZY):
    import_module(name)
NEEDED = sorted(
    {
        origin
        for module in list(sys.modules.values())
        if isinstance(origin := getattr(module, "__file__", None), str)
        and getattr(module.__spec__, "origin", None) != "frozen"
    }
)

# Imported only now, so that the tools below are not counted as needed.
import marshal  # noqa: E402
import zipfile  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402

from jinja2 import ModuleLoader  # noqa: E402

from calculators.rendering import templating  # noqa: E402

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
UNCHECKED_HASH_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write(archive: str, sources: dict[str, str | bytes]) -> None:
    with zipfile.ZipFile(f"/output/{archive}", "w") as output:
        for path, source in sorted(sources.items()):
            # Pyodide builds its JavaScript proxies' documentation from its own docstrings.
            level = 0 if path.startswith(("_pyodide/", "pyodide/")) else 2
            code = compile(source, path, "exec", dont_inherit=True, optimize=level)
            data = UNCHECKED_HASH_HEADER + marshal.dumps(code)
            # Stored, since the archive is packed as a whole.
            output.writestr(zipfile.ZipInfo(f"{path}c"), data)


def compiled_templates() -> dict[str, str | bytes]:
    jinja, sources = templating.environment(), templating.sources()
    return {
        f"calculators/templates/{ModuleLoader.get_module_filename(name)}": jinja.compile(
            sources.get_source(jinja, name)[0], name, name, True, True
        )
        for name in templating.names()
    }


# Imported before the snapshot, since a restored Python has no files.
libraries: dict[str, str | bytes] = {"lazy_imports.py": f"import {', '.join(LAZY)}"}
with zipfile.ZipFile(STDLIB) as stock:
    for origin in NEEDED:
        if origin.startswith(f"{STDLIB}/"):
            path = origin.removeprefix(f"{STDLIB}/")
            libraries[path] = stock.read(path)
        elif origin.startswith("/source/") and not origin.startswith("/source/calculators/"):
            libraries[origin.removeprefix("/source/")] = Path(origin).read_bytes()
write("stdlib.zip", libraries)

own = {*Path("/source/calculators").rglob("*.py")} - {
    *Path("/source/calculators/building").rglob("*")
}
write(
    "rules.zip",
    {str(path.relative_to("/source")): path.read_bytes() for path in own} | compiled_templates(),
)
