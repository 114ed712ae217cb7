"""An outline in the shapes that the engine asks for: PropertyInfo and MethodInfo dictionaries."""

from typing import Any, TypeAlias

from pythonscript import kinds
from pythonscript.declarations import Outline, Signature
from pythonscript.native import api
from pythonscript.objects import class_db

Info: TypeAlias = dict[str, Any]
_CONSTANTS: dict[str, int] = api.CONSTANTS


def _typed(name: str, type_name: str = "") -> Info:
    kind = kinds.BY_NAME.get(type_name, kinds.NIL)
    is_class = kind == kinds.NIL and type_name and class_db.class_exists(type_name)
    usage = _CONSTANTS["PROPERTY_USAGE_DEFAULT"]
    if kind == kinds.NIL and not is_class:
        usage |= _CONSTANTS["PROPERTY_USAGE_NIL_IS_VARIANT"]
    return {
        "name": name,
        "type": kinds.OBJECT if is_class else kind,
        "class_name": type_name if is_class else "",
        "hint": 0,
        "hint_string": "",
        "usage": usage,
    }


def properties(outline: Outline) -> list[Info]:
    """Describe the exports. One of a node or resource class gets the Inspector's picker."""
    result = []
    for name, declared in outline.exports.items():
        info = _typed(name, declared.type_name)
        info["usage"] |= _CONSTANTS["PROPERTY_USAGE_SCRIPT_VARIABLE"]
        info |= {"hint": declared.hint, "hint_string": declared.hint_string}
        if info["class_name"] and not declared.hint:
            is_node = class_db.is_parent_class(declared.type_name, "Node")
            hint = "PROPERTY_HINT_NODE_TYPE" if is_node else "PROPERTY_HINT_RESOURCE_TYPE"
            info |= {"hint": _CONSTANTS[hint], "hint_string": declared.type_name}
        result.append(info)
    return result


def category(path: str) -> Info:
    """Describe the heading above a script's exports in the Inspector."""
    usage = _CONSTANTS["PROPERTY_USAGE_CATEGORY"]
    return _typed(path.rpartition("/")[2]) | {"usage": usage, "hint_string": path}


def signals(outline: Outline) -> list[Info]:
    """Describe the signals."""
    return [
        {"name": name, "args": [_typed(*argument) for argument in declared.arguments.items()]}
        for name, declared in outline.signals.items()
    ]


def method(name: str, signature: Signature) -> Info:
    """Describe a method. Only the number of its defaults is told, not their values."""
    return {
        "name": name,
        "args": [_typed(parameter) for parameter in signature.parameters],
        "default_args": [None] * (len(signature.parameters) - signature.required),
        "return": _typed(""),
        "flags": _CONSTANTS["METHOD_FLAG_VARARG" if signature.variadic else "METHOD_FLAG_NORMAL"],
    }
