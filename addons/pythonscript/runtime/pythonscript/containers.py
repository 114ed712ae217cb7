"""The engine's strings and containers as subclasses of Python's, which need no engine.

They add the engine's methods. Where both have a method of one name, it keeps Python's meaning.
"""

import operator
from collections.abc import Iterable
from typing import Any, ClassVar, Self, TypeVar

from pythonscript import geometry
from pythonscript.geometry import Color, Vector2, Vector3, Vector4
from pythonscript.values import EngineMembers, convert

_Item = TypeVar("_Item")


class String(EngineMembers, str):
    """A `str` with the engine's methods, such as `to_snake_case`."""

    __slots__ = ()


class StringName(EngineMembers, str):
    """A `str` that reaches the engine as a StringName."""

    __slots__ = ()


class NodePath(EngineMembers, str):
    """A `str` that reaches the engine as a NodePath."""

    __slots__ = ()

    def __new__(cls, path: str = "") -> Self:
        return super().__new__(cls, _text(path))


class Dictionary(EngineMembers, dict[Any, Any]):
    """A `dict` with the engine's methods."""


class PackedByteArray(EngineMembers, bytearray):
    """A `bytearray` with the engine's methods."""


class _List(EngineMembers, list[_Item]):
    def __add__(self, other: list[Any]) -> Any:
        return type(self)(super().__add__(other))

    # The engine's versions would copy the whole list there and back.
    def push_back(self, value: _Item) -> None:
        """Add an item at the end."""
        self.append(value)

    def size(self) -> int:
        """Return the number of items."""
        return len(self)


class Array(_List[Any]):
    """A `list` with the engine's methods."""


class _Packed(_List[_Item]):
    _item: ClassVar[Any]
    """The type of a value's component that an item is stored as, unless `_convert` is replaced."""

    def __init__(self, items: Iterable[Any] = ()) -> None:
        super().__init__(map(self._convert, items))

    def _convert(self, item: Any) -> Any:
        return convert(self._item, item)

    @classmethod
    def _of(cls, items: Iterable[Any]) -> Self:
        """Hold items that came from the engine, and so need no converting."""
        self = cls()
        self.extend(items)
        return self


class PackedInt32Array(_Packed[int]):
    """A list that reaches the engine as packed 32-bit integers."""

    _item = int


class PackedInt64Array(_Packed[int]):
    """A list that reaches the engine as packed 64-bit integers."""

    def _convert(self, item: Any) -> int:
        return int(item) if isinstance(item, float) else operator.index(item)


class PackedFloat32Array(_Packed[float]):
    """A list that reaches the engine as packed 32-bit floats."""

    _item = float


class PackedFloat64Array(_Packed[float]):
    """A list that reaches the engine as packed 64-bit floats."""

    def _convert(self, item: Any) -> float:
        return float(item + 0.0)  # The sum refuses text, which float() would parse.


class PackedStringArray(_Packed[str]):
    """A list that reaches the engine as packed strings."""

    def _convert(self, item: Any) -> str:
        return _text(item)


class PackedVector2Array(_Packed[Vector2]):
    """A list that reaches the engine as packed Vector2s."""

    _item = Vector2


class PackedVector3Array(_Packed[Vector3]):
    """A list that reaches the engine as packed Vector3s."""

    _item = Vector3


class PackedVector4Array(_Packed[Vector4]):
    """A list that reaches the engine as packed Vector4s."""

    _item = Vector4


class PackedColorArray(_Packed[Color]):
    """A list that reaches the engine as packed Colors."""

    _item = Color


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{value!r} is not a string")
    return str.__str__(value)


PACKED: dict[str, Any] = {cls.__name__: cls for cls in _Packed.__subclasses__()}
TYPES: dict[str, type] = {
    **{cls.__name__: cls for cls in (bool, int, float, str, bytes, list, tuple, dict)},
    **{cls.__name__: cls for cls in (String, StringName, NodePath)},
    **{cls.__name__: cls for cls in (Array, Dictionary, PackedByteArray)},
    **PACKED,
    **geometry.TYPES,
}
"""Every type that crosses to the engine by value, by name."""
