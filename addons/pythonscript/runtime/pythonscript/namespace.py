"""What `godot` offers by name: the engine's classes, singletons, constants and functions."""

import builtins
import math
import posixpath
import sys
from collections.abc import Callable
from typing import Any

from pythonscript import objects, signatures, variants
from pythonscript.geometry import Color
from pythonscript.native import api


def load(path: str) -> Any:
    """Return the resource at a path, or None, with an error in the log, if it cannot be loaded."""
    return objects.singleton("ResourceLoader").load(path)


def preload(path: str) -> Any:
    """As `load`, but a relative path starts at the calling script's folder."""
    if "://" not in path:
        script = sys._getframe(1).f_globals.get("__file__", "res://")
        path = f"{script.rpartition('/')[0]}/{path}"
        scheme, _, rest = path.partition("://")
        path = f"{scheme}://{posixpath.normpath(rest)}"
    return load(path)


def _color8(r8: int, g8: int, b8: int, a8: int = 255) -> Any:
    return Color.from_rgba8(r8, g8, b8, a8)


NUMBERS = {"PI": math.pi, "TAU": math.tau, "INF": math.inf, "NAN": math.nan}
_FROM_GDSCRIPT = {
    **NUMBERS,
    "Color8": _color8,
    "instance_from_id": objects.from_id,
    "load": load,
    "preload": preload,
    "type_exists": lambda name: objects.class_db.class_exists(name),
}


def find(name: str) -> Any:
    """Return what GDScript means by a global name."""
    if name in api.CONSTANTS:
        return api.CONSTANTS[name]
    if name in _FROM_GDSCRIPT:
        return _FROM_GDSCRIPT[name]
    if name in api.GLOBAL_FUNCTIONS:
        return _function(name)
    if name in api.ENUMS.split():
        return signatures.enum(name)
    if not name.startswith("_"):
        # The engine lists the editor's singleton in a game too, where there is no such object.
        if name != "EditorInterface" and objects.singleton("Engine").has_singleton(name):
            return objects.singleton(name)
        if objects.class_db.class_exists(name):
            return objects.engine_class(name)
    raise AttributeError(f"Godot has no class, singleton, function or constant named {name!r}")


def names() -> set[str]:
    """Return every name that `find` knows."""
    classes = filter(str.isidentifier, objects.class_db.get_class_list())
    return {*api.CONSTANTS, *_FROM_GDSCRIPT, *api.GLOBAL_FUNCTIONS, *api.ENUMS.split(), *classes}


def for_star_import(importer: dict[str, Any]) -> set[str]:
    """Return those that hide nothing: neither Python's `abs` nor a `Thread` imported earlier."""
    return names() - vars(builtins).keys() - importer.keys()


def _function(name: str) -> Callable[..., Any]:
    def call(*arguments: Any, **keywords: Any) -> Any:
        return variants.call_global(name, *signatures.arrange([""], name, arguments, keywords))

    call.__name__ = call.__qualname__ = name
    return call
