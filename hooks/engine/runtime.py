"""Pyodide without its dynamic linking, which only compiled Python packages would use.

For their sake it exports every C symbol, carries all of Emscripten's library (OpenGL, SDL…), and
links both at each start. The patterns below fit the pinned version, and fail the build otherwise.
"""

import io
import re
import zipfile
from collections.abc import Callable
from pathlib import Path

from calculators.building import cache, node
from hooks.engine import bundle, wasm
from hooks.engine.asset import Asset

PYODIDE = node.MODULES / "pyodide"
GLUE, WASM = "pyodide.asm.mjs", "pyodide.asm.wasm"
CHANGES = "assets/pyodide-modifications.zip"

_NOTICE = (
    "/*! Adapted from Pyodide, under the Mozilla Public License 2.0. Source: ../../licences/ */"
)
_LINKING = (
    r"updateGOT\(origExports\);LDSO\.init\(\);loadDylibs\(\);",
    r"updateTableMap\(0,wasmTable\.length\)",
    r"registerWasmPlugin\(\);",
)
_IMPORTS = r"(?<=var wasmImports=\{)[^}]+"
_LIBRARY_EXPORT = r'(?<=[;}])Module\["([\w$]+)"\]=\1;'
_C_EXPORT = r'(?<=[;{])(\w+)=Module\["\1"\]=(wasmExports\["\w+"\](?:\.value>>>0)?);'
_PROPERTY_IN_USE = r'(?:\.|\[")([\w$]+)\b(?!"\]=)'
_EXPORT_IN_USE = r'wasmExports(?:\.|\[")(\w+)'
_SNAPSHOT_HEADER = r"\{written:(\w+)\}=(\w+)\.encodeInto\((\w+),(\w+\.subarray\(\w+\))\)"
_ENTRY_POINT = "__main_argc_argv"


def our_changes() -> Asset:
    """The scripts that turn Pyodide as published into ours, which its licence has us offer."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as sources:
        for name in ("runtime.py", "wasm.py", "bundle.py", "pack.py", "compile.py", "compile.mjs"):
            data = Path(__file__).with_name(name).read_bytes()
            sources.writestr(zipfile.ZipInfo(f"hooks/engine/{name}"), data, zipfile.ZIP_DEFLATED)
    return Asset(CHANGES, archive.getvalue())


def trimmed() -> Path:
    """The folder of the glue script and the wasm."""
    tools = [node.MODULES / name / "package.json" for name in ("pyodide", "rollup", "esbuild")]
    code = [Path(__file__), Path(wasm.__file__), Path(bundle.__file__)]
    return cache.made_once("runtime", [*tools, *code], _trim)


def _trim(output: Path, scratch: Path) -> None:
    module = (PYODIDE / WASM).read_bytes()
    unlinked, shaken = scratch / "unlinked.mjs", scratch / "shaken.mjs"
    unlinked.write_text(_unlinked(wasm.imported_functions(module)), encoding="utf-8")
    # Unlike esbuild, Rollup drops dead code inside a function, and the glue is one function.
    node.run(node.MODULES / ".bin" / "rollup", unlinked, "--silent", "--file", shaken)
    (output / GLUE).write_bytes(bundle.minified(shaken, _NOTICE))
    exports = {_ENTRY_POINT, *re.findall(_EXPORT_IN_USE, shaken.read_text(encoding="utf-8"))}
    (output / WASM).write_bytes(wasm.with_exports(module, exports))


def _unlinked(imports: set[str]) -> str:
    """The glue, less the references that keep its unused parts alive."""
    glue, loader = ((PYODIDE / name).read_text(encoding="utf-8") for name in (GLUE, "pyodide.mjs"))
    public = set(re.findall(_PROPERTY_IN_USE, glue + loader))

    def only_imported(entries: re.Match[str]) -> str:
        return ",".join(entry for entry in entries[0].split(",") if entry.split(":")[0] in imports)

    def droppable(export: re.Match[str]) -> str:
        whole, name, value = export.group(0, 1, 2)
        return whole if name in public else f"{name}=/*@__PURE__*/(()=>{value})();"

    for step in _LINKING:
        glue = _replace(step, "", glue)
    # Only the linker calls it, and a direct call would forbid shortening any name.
    glue = _replace(r"\beval\(", "(0,eval)(", glue)
    # Chrome would hold the whole snapshot, past its release, for having been given a view of it.
    glue = _replace(_SNAPSHOT_HEADER, r"text=\2.encode(\3),\1=(\4.set(text),text.length)", glue)
    glue = _replace(_IMPORTS, only_imported, glue)
    glue = _replace(_LIBRARY_EXPORT, lambda export: export[0] if export[1] in public else "", glue)
    return _replace(_C_EXPORT, droppable, glue)


def _replace(pattern: str, replacement: str | Callable[[re.Match[str]], str], glue: str) -> str:
    replaced, count = re.subn(pattern, replacement, glue)
    if not count:
        raise node.BuildToolError(
            f"This Pyodide has no {pattern}. Adapt hooks/engine/runtime.py, or build with "
            "ODYSSEY_STOCK_PYODIDE=1."
        )
    return replaced
