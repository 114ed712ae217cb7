"""Python values to and from Variants, and calls on Variants.

Scalars are read and written in place: see `Variant` in `build/digest.py`. Plain data goes through
`codec`. The modules for objects, handles and functions add their types to `readers` and `writers`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from pythonscript import codec, geometry, kinds, threads
from pythonscript.containers import NodePath
from pythonscript.native import Pointer, api, ffi, gd, read_string, string_name, take_string
from pythonscript.values import Value

readers: dict[int, Callable[[Pointer], Any]] = {}
writers: dict[type, Callable[[Pointer, Any], None]] = {}
"""The first whose type fits is used."""

_var_to_bytes, _bytes_to_var = (
    gd.variant_get_ptr_utility_function(string_name(name), api.GLOBAL_FUNCTIONS[name][0])
    for name in ("var_to_bytes", "bytes_to_var")
)
_size, _resize = (
    gd.variant_get_ptr_builtin_method(kinds.BYTES, string_name(name), api.HASHES[name])
    for name in ("size", "resize")
)
_destroy_bytes = gd.variant_get_ptr_destructor(kinds.BYTES)
_VALUE_TYPES = {kinds.BY_NAME[name]: cls for name, cls in geometry.TYPES.items()}
_content_getter = cache(gd.variant_get_ptr_internal_getter)
_wrapper = cache(gd.get_variant_from_type_constructor)


def read(variant: Pointer) -> Any:
    """Return the Python value of a Variant, which stays as it is."""
    kind = variant.type
    if kind == kinds.NIL:
        return None
    if kind == kinds.INT:
        return variant.integer
    if kind == kinds.STRING:
        return read_string(variant.payload)
    if kind == kinds.FLOAT:
        return variant.real
    if kind == kinds.BOOL:
        return variant.flag != 0
    if cls := _VALUE_TYPES.get(kind):
        return cls._unpack(ffi.buffer(_content_getter(kind)(variant), cls._layout.size))
    if kind == kinds.NODE_PATH:
        return NodePath(stringify(variant))
    if kind not in codec.KINDS:
        return readers[kind](variant)
    try:
        return codec.decode(_serialize(variant))
    except codec.NotPlainError:
        return _read_by_element(variant)


def read_all(pointers: Pointer, count: int) -> list[Any]:
    """Return the values of a call's arguments."""
    arguments = ffi.cast("Variant**", pointers)
    return [read(arguments[index]) for index in range(count)]


def write(variant: Pointer, value: object) -> None:
    """Store a value in a Variant that is nil. The caller destroys it, even after an exception."""
    if value is None:
        return
    if type(value) is str:
        text = codec.utf8(value)
        gd.string_new_with_utf8_chars_and_len2(variant.payload, text, len(text))
        variant.type = kinds.STRING
    elif type(value) is int:
        variant.integer, variant.type = value, kinds.INT
    elif type(value) is float:
        variant.real, variant.type = value, kinds.FLOAT
    elif type(value) is bool:
        variant.flag, variant.type = value, kinds.BOOL
    elif writer := writers.get(type(value)):
        writer(variant, value)
    else:
        try:
            data = codec.encode(value)
        except codec.NotPlainError:
            data = None
        if data is None:
            _write_by_element(variant, value)
        else:
            _deserialize(variant, data)


def _write_value(variant: Pointer, value: Value) -> None:
    _wrapper(kinds.BY_NAME[type(value).__name__])(variant, value._pack())


writers.update(dict.fromkeys(geometry.TYPES.values(), _write_value))


def write_result(pointer: Pointer, value: object) -> None:
    """Store a value in a Variant that the engine owns."""
    variant = ffi.cast("Variant*", pointer)
    clear(variant)
    write(variant, value)


def clear(variant: Pointer) -> None:
    """Release what a Variant holds, leaving it nil."""
    if variant.type >= kinds.STRING:
        gd.variant_destroy(variant)
    variant.type = kinds.NIL


class Temporaries:
    """Values as Variants for the length of a `with` block."""

    __slots__ = ("_values", "_variants")

    def __init__(self, *values: object) -> None:
        threads.require_engine_thread()
        self._values = values
        self._variants = [ffi.new("Variant*") for _ in values]

    def __enter__(self) -> list[Pointer]:
        try:
            for variant, value in zip(self._variants, self._values, strict=True):
                write(variant, value)
        except BaseException:
            self.__exit__()
            raise
        return self._variants

    def __exit__(self, *_: object) -> None:
        for variant in self._variants:
            if variant.type >= kinds.STRING:
                gd.variant_destroy(variant)


def call(target: object, method: str, *arguments: object) -> Any:
    """Call a method of an object or of any other engine value."""
    error = ffi.new("GDExtensionCallError*")
    with Temporaries(target, None, *arguments) as (receiver, result, *rest):
        gd.variant_call(receiver, string_name(method), rest, len(rest), result, error)
        if error.error:
            raise _call_error(method, error, arguments)
        return read(result)


def call_static(kind: int, method: str, *arguments: object) -> Any:
    """Call a static method of a value type."""
    error = ffi.new("GDExtensionCallError*")
    with Temporaries(None, *arguments) as (result, *rest):
        gd.variant_call_static(kind, string_name(method), rest, len(rest), result, error)
        if error.error:
            raise _call_error(method, error, arguments)
        return read(result)


def call_global(name: str, *arguments: object) -> Any:
    """Call one of the engine's global functions, which take and return unwrapped values."""
    function, parameters, returns = _global_function(name)
    if parameters is None:
        parameters = [kinds.NIL] * len(arguments)
    if len(arguments) != len(parameters):
        raise TypeError(f"{name}() takes {len(parameters)} arguments, not {len(arguments)}")
    with Temporaries(None, *arguments) as (result, *given):
        for index, (variant, kind) in enumerate(zip(given, parameters, strict=True)):
            if kind != kinds.NIL and variant.type != kind:
                if not gd.variant_can_convert_strict(variant.type, kind):
                    raise TypeError(f"argument {index + 1} of {name}() must be {kinds.NAMES[kind]}")
                clear(variant)
                construct(variant, kind, arguments[index])
        if returns > kinds.FLOAT:
            construct(result, returns)
        result.type = returns
        function(_content(result, returns), list(map(_content, given, parameters)), len(given))
        value = read(result)
    # Called this way, `lerp` and its kin answer a mistake with null or with their complaint.
    is_mistake = value is None or (type(value) is str and value not in arguments)
    if is_mistake and name in api.GENERIC_FUNCTIONS.split():
        raise TypeError(f"{name}() does not take {arguments!r}. {value or ''}".rstrip())
    return value


@cache
def _global_function(name: str) -> tuple[Pointer, list[int] | None, int]:
    """Return its address, its parameters' types unless it takes any number, and its result's."""
    code, parameters, returns = api.GLOBAL_FUNCTIONS[name]
    return gd.variant_get_ptr_utility_function(string_name(name), code), parameters, returns


def _content(variant: Pointer, kind: int) -> Pointer:
    """Return the address of what a Variant holds. NIL stands for "any": the Variant itself."""
    if kind == kinds.NIL:
        return variant
    return variant.payload if kind <= kinds.STRING else _content_getter(kind)(variant)


def get_member(target: object, name: str) -> Any:
    """Return a property, a constant, a signal or a method of an engine value."""
    found = ffi.new("uint8_t*")
    with Temporaries(target, None) as (receiver, result):
        gd.variant_get_named(receiver, string_name(name), result, found)
        if not found[0]:
            raise AttributeError(f"{target!r} has no attribute {name!r}")
        return read(result)


def set_member(target: object, name: str, value: object) -> None:
    """Assign to a property of an object."""
    accepted = ffi.new("uint8_t*")
    with Temporaries(target, value) as (receiver, argument):
        gd.variant_set_named(receiver, string_name(name), argument, accepted)
    if not accepted[0]:
        raise AttributeError(f"{target!r} has no property {name!r} that takes {value!r}")


def construct(variant: Pointer, kind: int, *arguments: object) -> None:
    """Run one of the engine's constructors on a nil Variant."""
    error = ffi.new("GDExtensionCallError*")
    with Temporaries(*arguments) as pointers:
        gd.variant_construct(kind, variant, pointers, len(pointers), error)
    if error.error:
        given = ", ".join(type(argument).__name__ for argument in arguments)
        raise TypeError(f"no constructor of {kinds.NAMES[kind]} takes ({given})")


def stringify(variant: Pointer) -> str:
    """Return what GDScript's `str()` would."""
    string = ffi.new("void**")
    gd.variant_stringify(variant, string)
    return take_string(string)


def _call_error(method: str, error: Pointer, arguments: Sequence[object]) -> Exception:
    match ffi.string(ffi.cast("GDExtensionCallErrorType", error.error)):
        case "GDEXTENSION_CALL_ERROR_INVALID_METHOD":
            return AttributeError(f"there is no method {method}()")
        case "GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT":
            wanted = kinds.NAMES[error.expected]
            return TypeError(f"argument {error.argument + 1} of {method}() must be {wanted}")
        case "GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL":
            return ReferenceError(f"{method}() was called on a freed object")
    return TypeError(f"{method}() takes {error.expected} arguments, not {len(arguments)}")


def _serialize(variant: Pointer) -> bytes:
    packed, size = ffi.new("void*[2]"), ffi.new("int64_t*")
    _var_to_bytes(packed, [variant], 1)
    try:
        _size(packed, ffi.NULL, size, 0)
        if not size[0]:
            raise ValueError("an Array or Dictionary that contains itself cannot reach Python")
        return bytes(ffi.buffer(gd.packed_byte_array_operator_index_const(packed, 0), size[0]))
    finally:
        _destroy_bytes(packed)


def _deserialize(variant: Pointer, data: bytes) -> None:
    packed, size = ffi.new("void*[2]"), ffi.new("int64_t[2]", [len(data)])
    _resize(packed, [size], size + 1, 1)
    ffi.memmove(gd.packed_byte_array_operator_index(packed, 0), data, len(data))
    _bytes_to_var(variant, [packed], 1)
    _destroy_bytes(packed)


def _read_by_element(variant: Pointer) -> Any:
    """Read a container that holds objects or the like."""
    error, size = ffi.new("GDExtensionCallError*"), ffi.new("Variant*")
    if variant.type == kinds.ARRAY:
        gd.variant_call(variant, string_name("size"), ffi.NULL, 0, size, error)
        slots = (gd.array_operator_index_const(variant.payload, i) for i in range(size.integer))
        return [read(ffi.cast("Variant*", slot)) for slot in slots]
    with Temporaries(None, None) as (keys, items):
        gd.variant_call(variant, string_name("keys"), ffi.NULL, 0, keys, error)
        gd.variant_call(variant, string_name("values"), ffi.NULL, 0, items, error)
        return dict(zip(map(codec.as_key, read(keys)), read(items), strict=True))


def _write_by_element(variant: Pointer, value: object) -> None:
    """Write what the codec cannot: an object or the like, or a container that holds one."""
    if isinstance(value, NodePath):
        construct(variant, kinds.NODE_PATH, str.__str__(value))
    elif isinstance(value, Mapping):
        construct(variant, kinds.DICTIONARY)
        for key, item in value.items():
            with Temporaries(key) as (pointer,):
                write_result(gd.dictionary_operator_index(variant.payload, pointer), item)
    elif isinstance(value, list | tuple):
        _deserialize(variant, codec.encode([None] * len(value)))
        for index, item in enumerate(value):
            write_result(gd.array_operator_index(variant.payload, index), item)
    else:
        writer = next((w for base, w in writers.items() if isinstance(value, base)), None)
        if writer is None:
            raise TypeError(f"Godot has no type for a Python {type(value).__qualname__}")
        writer(variant, value)
