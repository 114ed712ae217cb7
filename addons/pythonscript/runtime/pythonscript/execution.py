"""Runs a script's text as a module and finds its class."""

import linecache
import sys
from functools import cache
from types import ModuleType

from pythonscript import objects
from pythonscript.declarations import Outline, export, signal


@cache
def run(source: str, path: str) -> tuple[type[objects.Object], Outline]:
    """Return the exposed class and its outline. Like an import, a script runs only once."""
    name = path.removesuffix(".py").replace("://", ".").replace("/", ".")
    module = sys.modules[name] = ModuleType(name)  # dataclasses and the like look it up there
    module.__file__ = path
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))

    found = {
        value
        for value in vars(module).values()
        if isinstance(value, type) and "_exposed" in vars(value) and value.__module__ == name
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
        if not objects.is_engine_class(base):
            for member_name, member in vars(base).items():
                if isinstance(member, export | signal) and base.__module__ != name:
                    message = f"declare {member_name} in this file, or the editor cannot see it"
                    raise SyntaxError(message, (path, 1, 1, ""))
                outline.add(member_name, member)
    return cls, outline
