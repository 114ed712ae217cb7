"""Runs a script's text as a module and finds its class. Scripts can import one another."""

import linecache
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import ModuleSpec
from types import ModuleType

from pythonscript import objects, threads
from pythonscript.declarations import Outline, declared

_ROOT = "res"
_modules: dict[tuple[str, str], ModuleType] = {}


def read_source(path: str) -> str | None:
    """Return a script's text, through the engine so that one in a .pck is found too."""
    files = objects.engine_class("FileAccess")
    file = files.open(path, files.READ)
    if file is None:
        return None
    return str(file.get_as_text()).replace("\r\n", "\n")  # the engine drops a BOM


def _module(source: str, path: str) -> ModuleType:
    """Like an import, this runs a script only once."""
    if (source, path) not in _modules:
        name = path.removesuffix(".py").replace("://", ".").replace("/", ".")
        module = _modules[source, path] = ModuleType(name)
        sys.modules[name] = module  # dataclasses and the like look it up there
        module.__file__, module.__package__ = path, name.rpartition(".")[0]
        linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
        try:
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        except BaseException:
            del _modules[source, path], sys.modules[name]
            raise
    return _modules[source, path]


@cache
def run(source: str, path: str) -> tuple[type[objects.Object], Outline]:
    """Return the exposed class and its outline."""
    module = _module(source, path)
    found = {
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and "_exposed" in vars(value)
        and value.__module__ == module.__name__
    }
    if len(found) != 1:
        message = f"a script needs one @exposed class, and this has {len(found)}"
        raise SyntaxError(message, (path, 1, 1, ""))
    cls = found.pop()
    if not issubclass(cls, objects.Object):
        raise SyntaxError(f"{cls.__name__} must extend a Godot class", (path, 1, 1, ""))

    objects.prepare_script_class(cls)
    outline = Outline(cls._engine_class)
    for base in reversed(cls.__mro__):
        if objects.is_engine_class(base):
            continue
        home = objects.script_path(base)
        if home and base is not cls and "_exposed" in vars(base):
            outline.base_script = home
        for name, member in vars(base).items():
            if declared(member) and not home and base.__module__ != cls.__module__:
                message = (
                    f"declare {name} in this file or another script, or the editor cannot see it"
                )
                raise SyntaxError(message, (path, 1, 1, ""))
            outline.add(name, member)
    return cls, outline


class ScriptImporter:
    """Imports `res://actors/enemy.py` as `actors.enemy`, or from a neighbour as `.enemy`.

    It is asked last, so no file of the project hides a module that Python finds by itself.
    """

    def find_spec(
        self, name: str, _path: Sequence[str] | None = None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Answer for a script, or for a folder that may hold some."""
        if not threads.may_call_engine():
            return None
        path = "res://" + "/".join(name.split(".")[name.partition(".")[0] == _ROOT :])
        if objects.engine_class("FileAccess").file_exists(f"{path}.py"):
            return ModuleSpec(name, self, origin=f"{path}.py")  # type: ignore[arg-type]
        # A folder's own name must not satisfy an `import` of a library that is not installed.
        if name == _ROOT or _holds_scripts(path):
            return ModuleSpec(name, None, is_package=True)
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """Have Python make the usual empty module."""

    def exec_module(self, placeholder: ModuleType) -> None:
        """Put the script's one module in its place, whichever name it was asked for by."""
        assert placeholder.__spec__
        path = placeholder.__spec__.origin or ""
        source = read_source(path)
        if source is None:
            raise ImportError(f"{path} cannot be read")
        sys.modules[placeholder.__name__] = _module(source, path)


def _holds_scripts(path: str) -> bool:
    folder = objects.engine_class("DirAccess").open(path)
    return folder is not None and (
        any(name.endswith(".py") for name in folder.get_files())
        or any(_holds_scripts(f"{path}/{name}") for name in folder.get_directories())
    )
