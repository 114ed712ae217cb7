"""Python's side of the engine's value types.

The geometric ones are immutable: `node.position.x = 1` could only change a copy, so it raises.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple


def _engine_member(self: object, name: str) -> Any:
    """Borrow the engine's methods and derived members, such as `length()` and `Rect2.end`."""
    if name.startswith("_") or name == "tolist":
        raise AttributeError(name)
    from pythonscript.handles import Builtin

    return getattr(Builtin.of(self), name)


class _Vector:
    """Arithmetic by component, with a vector of the same size or with a number."""

    __slots__ = ()

    def _combine(self: Any, operation: Callable[[Any, Any], Any], other: Any) -> Any:
        others = other if isinstance(other, Iterable) else [other] * len(self)
        parts = [operation(a, b) for a, b in zip(self, others, strict=True)]
        exact = all(isinstance(part, int) for part in parts)
        return (type(self) if exact else _FLOAT_VECTORS[len(parts)])(*parts)

    def __add__(self, other: Any) -> Any:
        return self._combine(operator.add, other)

    def __sub__(self, other: Any) -> Any:
        return self._combine(operator.sub, other)

    def __mul__(self, other: Any) -> Any:
        return self._combine(operator.mul, other)

    def __rmul__(self, other: Any) -> Any:
        return self._combine(operator.mul, other)

    def __truediv__(self, other: Any) -> Any:
        return self._combine(operator.truediv, other)

    def __neg__(self) -> Any:
        return self._combine(operator.mul, -1)

    __getattr__ = _engine_member


class _XY(NamedTuple):
    x: float = 0
    y: float = 0


class _XYZ(NamedTuple):
    x: float = 0
    y: float = 0
    z: float = 0


class _XYZW(NamedTuple):
    x: float = 0
    y: float = 0
    z: float = 0
    w: float = 0


class Vector2(_Vector, _XY):
    """Two floats."""

    __slots__ = ()


class Vector2i(_Vector, _XY):
    """Two integers."""

    __slots__ = ()


class Vector3(_Vector, _XYZ):
    """Three floats."""

    __slots__ = ()


class Vector3i(_Vector, _XYZ):
    """Three integers."""

    __slots__ = ()


class Vector4(_Vector, _XYZW):
    """Four floats."""

    __slots__ = ()


class Vector4i(_Vector, _XYZW):
    """Four integers."""

    __slots__ = ()


_FLOAT_VECTORS = {2: Vector2, 3: Vector3, 4: Vector4}


class Color(NamedTuple):
    """Red, green, blue and alpha, from 0 to 1."""

    r: float = 0
    g: float = 0
    b: float = 0
    a: float = 1

    def __getattr__(self, name: str) -> Any:
        return _engine_member(self, name)


class Rect2(NamedTuple):
    """A rectangle of floats."""

    position: Vector2 = Vector2()
    size: Vector2 = Vector2()

    def __getattr__(self, name: str) -> Any:
        return _engine_member(self, name)


class Rect2i(NamedTuple):
    """A rectangle of integers."""

    position: Vector2i = Vector2i()
    size: Vector2i = Vector2i()

    def __getattr__(self, name: str) -> Any:
        return _engine_member(self, name)


class Transform2D(NamedTuple):
    """Two axes and an origin."""

    x: Vector2 = Vector2(1, 0)
    y: Vector2 = Vector2(0, 1)
    origin: Vector2 = Vector2()

    def __getattr__(self, name: str) -> Any:
        return _engine_member(self, name)


class StringName(str):
    """A `str` that reaches the engine as a StringName."""

    __slots__ = ()


class NodePath(str):
    """A `str` that reaches the engine as a NodePath."""

    __slots__ = ()


class PackedInt32Array(list[int]):
    """A list that reaches the engine as packed 32-bit integers."""


class PackedInt64Array(list[int]):
    """A list that reaches the engine as packed 64-bit integers."""


class PackedFloat32Array(list[float]):
    """A list that reaches the engine as packed 32-bit floats."""


class PackedFloat64Array(list[float]):
    """A list that reaches the engine as packed 64-bit floats."""


class PackedStringArray(list[str]):
    """A list that reaches the engine as packed strings."""


class PackedVector2Array(list[Vector2]):
    """A list that reaches the engine as packed Vector2s."""


class PackedVector3Array(list[Vector3]):
    """A list that reaches the engine as packed Vector3s."""


class PackedVector4Array(list[Vector4]):
    """A list that reaches the engine as packed Vector4s."""


class PackedColorArray(list[Color]):
    """A list that reaches the engine as packed Colors."""


TYPES: dict[str, type] = {
    cls.__name__: cls
    for cls in (
        *(bool, int, float, str, bytes, list, tuple, dict, StringName, NodePath),
        *(Vector2, Vector2i, Vector3, Vector3i, Vector4, Vector4i),
        *(Color, Rect2, Rect2i, Transform2D, PackedStringArray, PackedColorArray),
        *(PackedInt32Array, PackedInt64Array, PackedFloat32Array, PackedFloat64Array),
        *(PackedVector2Array, PackedVector3Array, PackedVector4Array),
    )
}
"""Every type that crosses to the engine by value, by name."""
