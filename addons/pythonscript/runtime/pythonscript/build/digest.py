"""Boils the engine's C header and its 7 MB API description down to two small modules."""

import contextlib
import io
import json
import re
from pathlib import Path
from typing import Any

from pythonscript import kinds
from pythonscript.build.errors import BuildError, run

MINIMUM_VERSION = (4, 6)
_EXTENDED = (
    "ScriptLanguageExtension",
    "ScriptExtension",
    "ResourceFormatLoader",
    "ResourceFormatSaver",
)
_OWN_TYPES = """
typedef struct {  /* as in a 64-bit engine of single precision, which `_check` insists on */
    int32_t type;
    union { uint8_t flag; int64_t integer; double real; void *payload[2]; };
} Variant;

typedef struct {  /* `hooks` in loader.c */
    GDExtensionClassCallVirtual ignore, frame;
    void (*run_pending)(void);
    int pending;
} LoaderHooks;
"""


def write_digest(godot: Path, scratch: Path, folder: Path) -> None:
    """Ask the engine for its interface, and write `_godot_ffi.py` and `_godot_api.py`."""
    run([godot, "--headless", "--dump-gdextension-interface", "--dump-extension-api"], scratch)
    try:
        header = (scratch / "gdextension_interface.h").read_text(encoding="utf-8")
        api = json.loads((scratch / "extension_api.json").read_bytes())
    except FileNotFoundError:
        raise BuildError(f"{godot} did not describe its API: is it a Godot 4 editor?") from None
    _check(godot, api)
    _write_ffi(header, folder / "_godot_ffi.py")
    tables = {
        "FUNCTIONS": dict(re.findall(r"@name (\w+).*?\(\*(GDExtension\w+)\)", header, re.DOTALL)),
        "CONSTANTS": {
            value["name"]: value["value"]
            for enum in api["global_enums"]
            for value in enum["values"]
        },
        "HASHES": _hashes(api),
        "VIRTUALS": _virtuals(api),
    }
    text = "".join(f"{name} = {table!r}\n" for name, table in tables.items())
    (folder / "_godot_api.py").write_text(text, encoding="utf-8")


def _check(godot: Path, api: dict[str, Any]) -> None:
    header = api["header"]
    if (header["version_major"], header["version_minor"]) < MINIMUM_VERSION:
        raise BuildError(f"{godot} is {header['version_full_name']}; 4.6 or newer is needed")
    if header["precision"] != "single":
        raise BuildError(f"{godot} is a double-precision build; a standard one is needed")


def _write_ffi(header: str, path: Path) -> None:
    from cffi import FFI

    declarations = re.sub(r"^#if.*?^#endif", "", header, flags=re.DOTALL | re.MULTILINE)
    ffi = FFI()
    ffi.cdef(re.sub(r"^#.*$", "", declarations, flags=re.MULTILINE) + _OWN_TYPES)
    ffi.set_source(path.stem, None)
    with contextlib.redirect_stdout(io.StringIO()):
        ffi.emit_python_code(str(path))


def _hashes(api: dict[str, Any]) -> dict[str, int]:
    (packed,) = (cls for cls in api["builtin_classes"] if cls["name"] == "PackedByteArray")
    (root,) = (cls for cls in api["classes"] if cls["name"] == "Object")
    wanted = ("var_to_bytes", "bytes_to_var", "print", "size", "resize", "notification")
    functions = api["utility_functions"] + packed["methods"] + root["methods"]
    return {entry["name"]: entry["hash"] for entry in functions if entry["name"] in wanted}


def _virtuals(api: dict[str, Any]) -> dict[str, dict[str, tuple[bool, tuple[str, ...], str]]]:
    """For each virtual method: whether it is required, its parameters' types and its result's."""
    classes = {cls["name"]: cls for cls in api["classes"]}

    def passed_as(name: str) -> str:
        if name in classes:
            return "Ref" if classes[name]["is_refcounted"] else "Object"
        if name.endswith("*"):
            return "pointer"
        if "::" in name:
            return kinds.NAMES[kinds.ARRAY if name.startswith("typedarray") else kinds.INT]
        return name

    return {
        name: {
            method["name"]: (
                method["is_required"],
                tuple(passed_as(argument["type"]) for argument in method.get("arguments", ())),
                passed_as(method.get("return_value", {}).get("type", "")),
            )
            for method in classes[name]["methods"]
            if method["is_virtual"]
        }
        for name in _EXTENDED
    }
