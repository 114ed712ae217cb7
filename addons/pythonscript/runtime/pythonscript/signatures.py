"""Keyword arguments and enums, from the part of the engine's API that is read only on first use.

A release build of the engine does not know its parameters' names, so it cannot be asked.
"""

import keyword
import os.path
from collections.abc import Iterable
from functools import cache
from typing import Any

from pythonscript import variants
from pythonscript.native import api


@cache
def _described() -> dict[str, Any]:
    import json

    path = os.path.join(os.path.dirname(api.__file__), "_godot_signatures.json")  # noqa: PTH118, PTH120
    with open(path, "rb") as file:  # noqa: PTH123
        described: dict[str, Any] = json.load(file)
    return described


def arrange(
    owners: Iterable[str], function: str, arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> tuple[Any, ...]:
    """Put keyword arguments in their places, and defaults in the gaps between them.

    `owners` are the engine's classes to look for the function in; "" holds the global ones.
    """
    if not keywords:
        return arguments
    tables = (_described()["functions"].get(owner, {}) for owner in owners)
    parameters: list[list[str]] = next((t[function] for t in tables if function in t), [])
    names = [_python_name(name) for name, *_ in parameters]
    for name in keywords:
        if name not in names:
            known = f"; it takes {', '.join(names)}" if names else ""
            raise TypeError(f"{function}() has no parameter {name!r}{known}")
        if names.index(name) < len(arguments):
            raise TypeError(f"{function}() got two values for {name!r}")
    arranged = list(arguments)
    for index in range(len(arguments), max(map(names.index, keywords)) + 1):
        if names[index] in keywords:
            arranged.append(keywords[names[index]])
        elif default := parameters[index][1:]:
            arranged.append(variants.call_global("str_to_var", *default))
        else:
            raise TypeError(f"{function}() lacks the argument {names[index]!r}")
    return tuple(arranged)


def arrange_constructor(
    owner: str, arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> tuple[Any, ...]:
    """The same for a value type, whose keywords pick one of its constructors."""
    for parameters in _described()["constructors"][owner]:
        rest = list(map(_python_name, parameters[len(arguments) :]))
        if set(rest) == set(keywords):
            return (*arguments, *(keywords[name] for name in rest))
    raise TypeError(f"no constructor of {owner} takes {keywords!r}")


@cache
def enum(name: str) -> Any:
    """Return an enum such as `Key` or `Node.ProcessMode`, or None if there is none."""
    from enum import IntEnum, IntFlag

    if name not in _described()["enums"]:
        return None
    is_flags, members = _described()["enums"][name]
    base: Any = IntFlag if is_flags else IntEnum
    return base(name.rpartition(".")[2], members, module="godot", qualname=name)


def _python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name
