"""Plain data to and from the engine's binary format, that of `var_to_bytes`.

A whole tree of dictionaries and arrays then crosses in one engine call. Building it element by
element would cost several calls each, and each call gives up the GIL.
"""

import struct
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from pythonscript import containers, geometry, kinds
from pythonscript.containers import NodePath, StringName
from pythonscript.values import Value, convert


class NotPlainError(Exception):
    """The value is, or holds, something that the format cannot carry, such as an object."""


_WIDE = 1 << 16  # header flag: the number has 64 bits
_COUNT = 0x7FFFFFFF
_CACHED_LENGTH = 64
_pack_header = struct.Struct("<II").pack
_pack_int = struct.Struct("<Iq").pack
_pack_float = struct.Struct("<Id").pack
_word = struct.Struct("<I").unpack_from
_two_words = struct.Struct("<Ii").unpack_from
_NIL, _FALSE, _TRUE = bytes(4), _pack_header(kinds.BOOL, 0), _pack_header(kinds.BOOL, 1)

_NUMBERS = {kinds.INT | _WIDE: "q", kinds.FLOAT: "f", kinds.FLOAT | _WIDE: "d"}
_PACKED_NUMBERS = {kinds.INT32S: "i", kinds.INT64S: "q", kinds.FLOAT32S: "f", kinds.FLOAT64S: "d"}
_TYPE_OF: dict[int, Any] = {
    kinds.BY_NAME[name]: cls for name, cls in (geometry.TYPES | containers.PACKED).items()
} | {kinds.STRING_NAME: StringName, kinds.BYTES: bytes}
_KIND_OF = {cls: kind for kind, cls in _TYPE_OF.items()}

KINDS = frozenset({*_TYPE_OF, kinds.ARRAY, kinds.DICTIONARY})
"""The Variant types that this module handles, besides null, numbers and strings."""


def utf8(text: str) -> bytes:
    """Encode text so that the engine reads back the very same."""
    if "\0" in text:
        raise ValueError("a Godot string cannot hold a NUL character; send bytes instead")
    return ("\ufeff" + text if text.startswith("\ufeff") else text).encode()  # it drops one BOM


def encode(value: object) -> bytes:
    """Return what `bytes_to_var` turns into this value."""
    parts: list[bytes] = []
    try:
        _encode(value, parts.append)
    except struct.error as error:
        raise OverflowError(f"a number does not fit its Godot type: {error}") from None
    return b"".join(parts)


def decode(data: bytes) -> Any:
    """Return the value that `var_to_bytes` turned into this data."""
    return _decode(data, 0)[0]


def as_key(key: Any) -> Any:
    """Make a dictionary's key hashable: the engine allows arrays there."""
    return tuple(map(as_key, key)) if isinstance(key, list) else key


def _sized(data: bytes) -> bytes:
    return len(data).to_bytes(4, "little") + data + bytes(-len(data) % 4)


def _string(text: str) -> bytes:
    return b"\4\0\0\0" + _sized(utf8(text))


_short_string = lru_cache(maxsize=4096)(_string)


def _encode(value: Any, emit: Callable[[bytes], None]) -> None:
    cls = type(value)
    if cls is str:
        emit(_short_string(value) if len(value) < _CACHED_LENGTH else _string(value))
    elif cls is int:
        emit(_pack_int(kinds.INT | _WIDE, value))
    elif cls is dict:
        emit(_pack_header(kinds.DICTIONARY, len(value)))
        for key, item in value.items():
            _encode(key, emit)
            _encode(item, emit)
    elif cls is list or cls is tuple:
        emit(_pack_header(kinds.ARRAY, len(value)))
        for item in value:
            _encode(item, emit)
    elif cls is bool:
        emit(_TRUE if value else _FALSE)
    elif value is None:
        emit(_NIL)
    elif cls is float:
        emit(_pack_float(kinds.FLOAT | _WIDE, value))
    elif kind := _KIND_OF.get(cls):
        emit(kind.to_bytes(4, "little") + _payload(kind, value))
    else:
        _encode(_simplify(value), emit)


def _payload(kind: int, value: Any) -> bytes:
    if isinstance(value, Value):
        return value._pack()
    if kind == kinds.STRING_NAME:
        return _sized(utf8(value))
    if kind == kinds.BYTES:
        return _sized(value)
    count = len(value).to_bytes(4, "little")
    if kind in _PACKED_NUMBERS:
        return count + struct.pack(f"<{len(value)}{_PACKED_NUMBERS[kind]}", *value)
    if kind == kinds.STRINGS:
        return count + b"".join(_sized(utf8(item)) for item in value)
    return count + b"".join(convert(value._item, item)._pack() for item in value)


def _simplify(value: Any) -> object:
    """Reduce an enum member, a named tuple, a numpy value or the like to a built-in type."""
    if isinstance(value, NodePath):
        raise NotPlainError
    if isinstance(value, Value):
        return tuple.__new__(next(cls for cls in type(value).__mro__ if cls in _KIND_OF), value)
    if isinstance(value, str):
        return str.__str__(value)
    for base in (int, float, list, tuple):
        if issubclass(type(value), base):
            return base(value)
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    if isinstance(value, Mapping):
        return dict(value)
    if type(value).__module__ == "numpy":
        return value.tolist()
    raise NotPlainError


def _read_sized(data: bytes, at: int) -> tuple[bytes, int]:
    end = at + 4 + _word(data, at)[0]
    return data[at + 4 : end], end + -end % 4


def _skip_element_type(data: bytes, at: int, how: int) -> int:
    """Step over a typed container's declaration: nothing, a type's number or a class's name."""
    return at if how == 0 else at + 4 if how == 1 else _read_sized(data, at)[1]


def _decode(data: bytes, at: int) -> tuple[Any, int]:
    header = _word(data, at)[0]
    if header == kinds.STRING:
        end = at + 8 + _two_words(data, at)[1]
        return data[at + 8 : end].decode(), end + -end % 4
    if header == kinds.INT:
        return _two_words(data, at)[1], at + 8
    if header == kinds.BOOL:
        return data[at + 4] != 0, at + 8
    kind, at = header & 0xFF, at + 4
    if kind == kinds.NIL:
        return None, at
    if kind == kinds.ARRAY:
        at = _skip_element_type(data, at, header >> 16 & 3) + 4
        items = []
        for _ in range(_word(data, at - 4)[0] & _COUNT):
            item, at = _decode(data, at)
            items.append(item)
        return items, at
    if kind == kinds.DICTIONARY:
        at = _skip_element_type(data, at, header >> 16 & 3)
        at = _skip_element_type(data, at, header >> 18 & 3) + 4
        entries = {}
        for _ in range(_word(data, at - 4)[0] & _COUNT):
            key, at = _decode(data, at)
            entries[key if type(key) is str else as_key(key)], at = _decode(data, at)
        return entries, at
    if header in _NUMBERS:
        (number,), at = _unpack(_NUMBERS[header], data, at)
        return number, at
    if kind not in KINDS:
        raise NotPlainError
    return _decode_payload(kind, data, at)


def _unpack(layout: str, data: bytes, at: int) -> tuple[tuple[Any, ...], int]:
    return struct.unpack_from("<" + layout, data, at), at + struct.calcsize("<" + layout)


def _decode_payload(kind: int, data: bytes, at: int) -> tuple[Any, int]:
    cls = _TYPE_OF[kind]
    if issubclass(cls, Value):
        return cls._unpack(data, at), at + cls._layout.size
    if kind in (kinds.STRING_NAME, kinds.BYTES):
        content, at = _read_sized(data, at)
        return (content if kind == kinds.BYTES else cls(content.decode())), at
    count, at = _word(data, at)[0], at + 4
    if kind in _PACKED_NUMBERS:
        numbers, at = _unpack(f"{count}{_PACKED_NUMBERS[kind]}", data, at)
        return cls._of(numbers), at
    items = cls()
    for _ in range(count):
        if kind == kinds.STRINGS:
            content, at = _read_sized(data, at)
            item = content.rstrip(b"\0").decode()
        else:
            item, at = cls._item._unpack(data, at), at + cls._item._layout.size
        items.append(item)
    return items, at
