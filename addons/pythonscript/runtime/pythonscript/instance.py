"""A running script on one object: the engine's calls, gets and sets reach Python here."""

from functools import cache
from typing import Any, NamedTuple

from pythonscript import codec, kinds, objects, reflection, variants
from pythonscript.declarations import Outline
from pythonscript.native import Pointer, callback, ffi, gd, identifier, report, string_name

_OK, _NO_SUCH_METHOD, _TOO_MANY_ARGUMENTS, _TOO_FEW_ARGUMENTS = 0, 1, 3, 4


class _Instance(NamedTuple):
    self: objects.Object
    outline: Outline
    script: objects.Object  # also keeps the script alive
    language: Pointer


_instances: dict[Pointer, _Instance] = {}
_lent: dict[Pointer, list[Pointer]] = {}
"""The memory behind each list that the engine has borrowed and not yet given back."""


def create(
    cls: type[objects.Object],
    outline: Outline,
    script: objects.Object,
    language: Pointer,
    owner: objects.Object,
) -> Pointer:
    """Put a script on an object and run its `__init__`. Return null if that fails."""
    if not owner.is_class(outline.base):
        message = f"{script.resource_path} extends {outline.base}, so it cannot be put on {owner!r}"
        raise TypeError(message)
    self = objects.scripted.get(owner._id)  # `new` has made it already, with its arguments
    if type(self) is not cls:
        self = objects.initialise(cls, owner)
    key = objects.pointer_of(owner)
    _instances[key] = _Instance(self, outline, script, language)
    return gd.script_instance_create3(_callbacks("_notification" in outline.methods), key)


def runs(script: Pointer, owner: objects.Object) -> bool:
    """Whether this script is running on this object."""
    instance = _instances.get(objects.pointer_of(owner))
    return instance is not None and objects.pointer_of(instance.script) == script


def _free(key: Pointer) -> None:
    del objects.scripted[_instances.pop(key).self._id]


def _call(
    key: Pointer, method: Pointer, arguments: Pointer, count: int, result: Pointer, error: Pointer
) -> None:
    instance, name = _instances[key], identifier(method)
    signature = instance.outline.methods.get(name)
    if signature is None:
        error.error = _NO_SUCH_METHOD
    elif count < signature.required:
        error.error, error.expected = _TOO_FEW_ARGUMENTS, signature.required
    elif count > len(signature.parameters) and not signature.variadic:
        error.error, error.expected = _TOO_MANY_ARGUMENTS, len(signature.parameters)
    else:
        error.error = _OK
        value = getattr(instance.self, name)(*variants.read_all(arguments, count))
        if value is not None:
            try:
                variants.write_result(result, value)
            except Exception as problem:  # no frame of the script is left to say where
                variants.write_result(result, None)
                report(problem, getattr(instance.self, name))


def _is_variable(instance: _Instance, name: str) -> bool:
    """Exports are open to the engine, and so are public attributes and properties."""
    if name in instance.outline.exports:
        return True
    return name[:1] != "_" and (name in vars(instance.self) or name in instance.outline.properties)


def _get(key: Pointer, member: Pointer, result: Pointer) -> bool:
    instance, name = _instances[key], identifier(member)
    outline = instance.outline
    if name in outline.methods:
        variants.write_result(result, objects.Method(instance.self, name))
    elif name in outline.signals or _is_variable(instance, name):
        variants.write_result(result, getattr(instance.self, name))
    else:
        return False
    return True


def _set(key: Pointer, member: Pointer, value: Pointer) -> bool:
    instance, name = _instances[key], identifier(member)
    if not _is_variable(instance, name):
        return False
    given = variants.read(ffi.cast("Variant*", value))
    declared = instance.outline.exports.get(name)
    object.__setattr__(instance.self, name, declared.coerce(given) if declared else given)
    return True


def _property_type(key: Pointer, member: Pointer, found: Pointer) -> int:
    name = identifier(member)
    types = [p["type"] for p in reflection.properties(_instances[key].outline) if p["name"] == name]
    found[0] = bool(types)
    return int(types[0]) if types else kinds.NIL


def _property_state(key: Pointer, add: Pointer, data: Pointer) -> None:
    instance = _instances[key]
    for name in instance.outline.exports:
        with variants.Temporaries(getattr(instance.self, name)) as (value,):
            add(string_name(name), value, data)


@cache
def _string(text: str) -> Pointer:
    string = ffi.new("void**")
    gd.string_new_with_utf8_chars(string, text.encode())
    return string


def _property_struct(info: reflection.Info) -> reflection.Info:
    return info | {
        "name": string_name(info["name"]),
        "class_name": string_name(info["class_name"]),
        "hint_string": _string(info["hint_string"]),
    }


def _lend(c_type: str, items: list[reflection.Info], count: Pointer, memory: list[Any]) -> Pointer:
    count[0] = len(items)
    if not items:
        return ffi.NULL
    array = ffi.new(f"{c_type}[]", items)
    _lent[array + 0] = [array, *memory]
    return array


def _take_back(_key: Pointer, array: Pointer, _count: int) -> None:
    _lent.pop(array, None)


def _property_list(key: Pointer, count: Pointer) -> Pointer:
    structs = list(map(_property_struct, reflection.properties(_instances[key].outline)))
    return _lend("GDExtensionPropertyInfo", structs, count, [])


def _method_list(key: Pointer, count: Pointer) -> Pointer:
    structs = []
    for name, signature in _instances[key].outline.methods.items():
        info = reflection.method(name, signature)
        arguments = list(map(_property_struct, info["args"]))
        structs.append(
            {
                "name": string_name(name),
                "return_value": _property_struct(info["return"]),
                "flags": info["flags"],
                "argument_count": len(arguments),
                "arguments": ffi.new("GDExtensionPropertyInfo[]", arguments),
            }
        )
    return _lend("GDExtensionMethodInfo", structs, count, structs)


def _argument_count(key: Pointer, method: Pointer, found: Pointer) -> int:
    signature = _instances[key].outline.methods.get(identifier(method))
    found[0] = signature is not None
    return len(signature.parameters) if signature else 0


def _notification(key: Pointer, what: int, _reversed: bool) -> None:
    _instances[key].self._notification(what)


def _to_string(key: Pointer, found: Pointer, out: Pointer) -> None:
    instance = _instances[key]
    found[0] = False
    if "_to_string" in instance.outline.methods:
        text = codec.utf8(str(instance.self._to_string()))
        gd.string_new_with_utf8_chars(out, text)
        found[0] = True


@cache
def _callbacks(wants_notifications: bool) -> Pointer:
    """Build the engine's table. Notifications come every frame, so only those who ask get them."""
    functions: dict[str, Any] = {
        "set_func": _set,
        "get_func": _get,
        "get_property_list_func": _property_list,
        "free_property_list_func": _take_back,
        "get_property_type_func": _property_type,
        "get_property_state_func": _property_state,
        "get_method_list_func": _method_list,
        "free_method_list_func": _take_back,
        "has_method_func": lambda key, name: identifier(name) in _instances[key].outline.methods,
        "get_method_argument_count_func": _argument_count,
        "call_func": _call,
        "to_string_func": _to_string,
        "get_owner_func": lambda key: key,
        "get_script_func": lambda key: objects.pointer_of(_instances[key].script),
        "get_language_func": lambda key: _instances[key].language,
        "refcount_decremented_func": lambda _key: True,  # "it may die"
        "free_func": _free,
    }
    if wants_notifications:
        functions["notification_func"] = _notification
    table = ffi.new("GDExtensionScriptInstanceInfo3*")
    for field, function in functions.items():
        setattr(table, field, callback(ffi.typeof(getattr(table, field)), function))
    return table
