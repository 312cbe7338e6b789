"""The trimmed Pyodide still does all that the stock one does for plain Python."""

import json
import shutil
from io import BytesIO

import pytest

from calculators.building import node
from hooks.engine import pack, runtime, wasm

# Imports `env.f` and a global; exports its function as `a` and as `b`.
TINY = bytes.fromhex(
    "0061736d 01000000 0104 01600000 0212 02 03656e76 0166 0000 03656e76 0167 037f00"
    "0302 0100 0709 02 0161 0001 0162 0001 0a04 01 02000b"
)
RUN = """
const [folder, ...programs] = process.argv.slice(1);
const { loadPyodide } = await import(`${folder}/pyodide.mjs`);
const pyodide = await loadPyodide({ indexURL: folder });
console.log(JSON.stringify(programs.map((program) => {
    try { return pyodide.runPython(program); } catch (error) { return error.type ?? `${error}`; }
})));
"""
# What the calculators' own tests may never reach.
RARE_PATHS = {
    "1 / 0": "ZeroDivisionError",
    "len(bytearray(200_000_000))": 200_000_000,
    "bytearray(2**31 - 99), bytearray(2**31 - 99)": "MemoryError",
    "def f(): f()\nf()": "RecursionError",
    "open('/missing')": "FileNotFoundError",
    "import os; os.urandom(16) != os.urandom(16)": True,
    "import time; time.gmtime(0).tm_year": 1970,
    "import js; js.JSON.parse('{')": "JsException",
    "'é♀😀' * 2": "é♀😀é♀😀",
}


def test_a_modules_imported_functions_are_read():
    assert wasm.imported_functions(TINY) == {"f"}


def test_a_module_keeps_only_the_exports_asked_for():
    assert wasm.with_exports(TINY, {"a", "b"}) == TINY
    only_b = TINY.replace(bytes.fromhex("0709 02 0161 0001"), bytes.fromhex("0705 01"))
    assert wasm.with_exports(TINY, {"b"}) == only_b != TINY


def test_errors_and_system_calls_work_after_trimming(tmp_path):
    folder = shutil.copytree(runtime.PYODIDE, tmp_path / "pyodide")
    shutil.copytree(runtime.trimmed(), folder, dirs_exist_ok=True)
    for name, share in ((runtime.GLUE, 0.5), (runtime.WASM, 0.98)):
        assert (folder / name).stat().st_size < share * (runtime.PYODIDE / name).stat().st_size
    output = node.run("node", "--input-type=module", "--eval", RUN, folder, *RARE_PATHS)
    assert dict(zip(RARE_PATHS, json.loads(output), strict=True)) == RARE_PATHS


def test_a_pyodide_of_another_shape_fails_the_build(tmp_path, monkeypatch):
    folder = shutil.copytree(runtime.PYODIDE, tmp_path / "pyodide")
    glue = folder / runtime.GLUE
    glue.write_bytes(glue.read_bytes().replace(b"loadDylibs", b"loadLibraries"))
    monkeypatch.setattr(runtime, "PYODIDE", folder)
    monkeypatch.setattr(node, "CACHE", tmp_path / "cache")
    with pytest.raises(node.BuildToolError, match="loadDylibs"):
        runtime.trimmed()


def declares_gc_types(module):
    """Whether it has any type but functions of numbers, vectors, funcref and externref."""
    types, plain = BytesIO(dict(wasm._sections(module))[1]), {*range(0x7B, 0x80), 0x70, 0x6F}
    return not all(
        types.read(1) == b"\x60" and {*wasm._read_sized(types), *wasm._read_sized(types)} <= plain
        for _ in range(wasm._read_number(types))
    )


def test_the_main_module_needs_no_wasm_gc_which_apples_webkit_must_be_spared():
    assert not declares_gc_types((runtime.PYODIDE / runtime.WASM).read_bytes())
    with_a_struct = TINY.replace(bytes.fromhex("0104 01600000"), bytes.fromhex("0103 015f00"))
    assert declares_gc_types(with_a_struct)


def test_the_switch_ships_pyodide_as_it_comes_whatever_becomes_of_our_changes(monkeypatch):
    monkeypatch.setenv("ODYSSEY_STOCK_PYODIDE", "1")
    monkeypatch.delattr(runtime, "trimmed")
    monkeypatch.delattr(pack, "_without_event_loop")
    assert pack.engine()["glue"].data == (runtime.PYODIDE / runtime.GLUE).read_bytes()
