"""Boils the engine's C header and its 7 MB API description down to what the addon needs.

Two small modules are read at every start; the rest is JSON that is read when first needed.
"""

import contextlib
import io
import json
import re
from pathlib import Path
from typing import Any

from pythonscript import config, kinds
from pythonscript.build.errors import BuildError, run
from pythonscript.build.stubs import stubs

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
    """Ask the engine for its interface, and write the files of `steps._DIGEST` and the stubs."""
    run([godot, "--headless", "--dump-gdextension-interface", "--dump-extension-api"], scratch)
    try:
        header = (scratch / "gdextension_interface.h").read_text(encoding="utf-8")
        api = json.loads((scratch / "extension_api.json").read_bytes())
    except FileNotFoundError:
        raise BuildError(f"{godot} did not describe its API: is it a Godot 4 editor?") from None
    _check(godot, api)
    _write_ffi(header, folder / "_godot_ffi.py")
    tables = {
        "VERSION": config.API_VERSION,
        "FUNCTIONS": dict(re.findall(r"@name (\w+).*?\(\*(GDExtension\w+)\)", header, re.DOTALL)),
        "CONSTANTS": {
            value["name"]: value["value"]
            for enum in api["global_enums"]
            for value in enum["values"]
        },
        "ENUMS": " ".join(enum["name"] for enum in api["global_enums"] if "." not in enum["name"]),
        "GLOBAL_FUNCTIONS": _global_functions(api),
        "GENERIC_FUNCTIONS": " ".join(
            function["name"]
            for function in api["utility_functions"]
            if (function["category"], function.get("return_type")) == ("math", "Variant")
        ),
        "MEMBERS": {cls["name"]: _members(cls) for cls in api["builtin_classes"]},
        "OPERATORS": _operators(api),
        "HASHES": _hashes(api),
        "VIRTUALS": _virtuals(api),
    }
    text = "".join(f"{name} = {table!r}\n" for name, table in tables.items())
    (folder / "_godot_api.py").write_text(text, encoding="utf-8")
    signatures = json.dumps(_signatures(api), separators=(",", ":"))
    (folder / "_godot_signatures.json").write_text(signatures, encoding="utf-8")
    (folder / "godot.pyi").write_text(stubs(api), encoding="utf-8")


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
    wanted = ("size", "resize", "notification")
    methods = packed["methods"] + root["methods"]
    return {entry["name"]: entry["hash"] for entry in methods if entry["name"] in wanted}


def _global_functions(api: dict[str, Any]) -> dict[str, tuple[int, tuple[int, ...] | None, int]]:
    """For each: its hash, its parameters' types unless it takes any number, and its result's."""

    def kind(name: str) -> int:
        return kinds.BY_NAME.get(name, kinds.NIL)

    return {
        function["name"]: (
            function["hash"],
            None
            if function["is_vararg"]
            else tuple(kind(argument["type"]) for argument in function.get("arguments", ())),
            kind(function.get("return_type", "")),
        )
        for function in api["utility_functions"]
    }


def _members(cls: dict[str, Any]) -> dict[str, str]:
    """A value type's names by role. Each role's are one string, which is quicker to load."""
    roles = {
        "constant": cls.get("constants", []),
        "enum": cls.get("enums", []),
        "enum_value": [value for enum in cls.get("enums", ()) for value in enum["values"]],
        "member": cls.get("members", []),
    }
    for method in cls.get("methods", ()):
        role = "static" if method["is_static"] else "method" if method["is_const"] else "mutator"
        roles.setdefault(role, []).append(method)
    return {
        role: " ".join(e["name"] for e in entries) for role, entries in roles.items() if entries
    }


def _operators(api: dict[str, Any]) -> dict[str, str]:
    """The type of each arithmetic result, under a key such as "Vector2 * float"."""
    return {
        f"{cls['name']} {each['name']} {each.get('right_type', 'NoneType')}": each["return_type"]
        for cls in api["builtin_classes"]
        for each in cls["operators"]
        if each["return_type"] not in ("bool", "int", "float", "String")
    }


def _signatures(api: dict[str, Any]) -> dict[str, Any]:
    """What `pythonscript.signatures` reads: parameters with their defaults' text, and enums."""
    top = {"name": "", "methods": api["utility_functions"], "enums": api["global_enums"]}
    owners = [top, *api["builtin_classes"], *api["classes"]]
    return {
        "functions": {
            owner["name"]: {
                method["name"]: [
                    [argument[key] for key in ("name", "default_value") if key in argument]
                    for argument in method["arguments"]
                ]
                for method in owner.get("methods", ())
                if "arguments" in method and not method.get("is_virtual")
            }
            for owner in owners
        },
        "constructors": {
            cls["name"]: [
                [argument["name"] for argument in each.get("arguments", ())]
                for each in cls["constructors"]
            ]
            for cls in api["builtin_classes"]
        },
        "enums": {
            f"{owner['name']}.{enum['name']}".lstrip("."): (
                enum.get("is_bitfield", False),
                {value["name"]: value["value"] for value in enum["values"]},
            )
            for owner in owners
            for enum in owner.get("enums", ())
        },
    }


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
