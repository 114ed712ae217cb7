"""The geometric types and their components. `values.Value` gives them their behaviour."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Self

from pythonscript.values import Value, with_components


@with_components
class Vector2(Value):
    """Two floats."""

    __slots__ = ()
    x: float = 0.0
    y: float = 0.0


@with_components
class Vector2i(Value):
    """Two integers."""

    __slots__ = ()
    x: int = 0
    y: int = 0


@with_components
class Vector3(Value):
    """Three floats."""

    __slots__ = ()
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0


@with_components
class Vector3i(Value):
    """Three integers."""

    __slots__ = ()
    x: int = 0
    y: int = 0
    z: int = 0


@with_components
class Vector4(Value):
    """Four floats."""

    __slots__ = ()
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    w: float = 0.0


@with_components
class Vector4i(Value):
    """Four integers."""

    __slots__ = ()
    x: int = 0
    y: int = 0
    z: int = 0
    w: int = 0


@with_components
class Color(Value):
    """Red, green, blue and alpha, from 0 to 1."""

    __slots__ = ()
    r: float = 0.0
    g: float = 0.0
    b: float = 0.0
    a: float = 1.0


@with_components
class Quaternion(Value):
    """A rotation in 3D."""

    __slots__ = ()
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    w: float = 1.0


@with_components
class Rect2(Value):
    """A rectangle of floats."""

    __slots__ = ()
    position: Vector2 = Vector2()
    size: Vector2 = Vector2()


@with_components
class Rect2i(Value):
    """A rectangle of integers."""

    __slots__ = ()
    position: Vector2i = Vector2i()
    size: Vector2i = Vector2i()


@with_components
class AABB(Value):
    """A box along the axes."""

    __slots__ = ()
    position: Vector3 = Vector3()
    size: Vector3 = Vector3()


@with_components
class Plane(Value):
    """A normal, and the distance from the origin along it."""

    __slots__ = ()
    normal: Vector3 = Vector3()
    d: float = 0.0


@with_components
class Transform2D(Value):
    """Two axes and an origin."""

    __slots__ = ()
    x: Vector2 = Vector2(1, 0)
    y: Vector2 = Vector2(0, 1)
    origin: Vector2 = Vector2()


@with_components
class Basis(Value):
    """Three axes. They are the columns of a matrix that the engine keeps row by row."""

    __slots__ = ()
    x: Vector3 = Vector3(1, 0, 0)
    y: Vector3 = Vector3(0, 1, 0)
    z: Vector3 = Vector3(0, 0, 1)

    def _numbers(self) -> Iterable[Any]:
        return chain(*zip(*self, strict=True))

    @classmethod
    def _take(cls, numbers: Iterator[Any]) -> Self:
        columns = zip(*super()._take(numbers), strict=True)
        return tuple.__new__(cls, [tuple.__new__(Vector3, column) for column in columns])


@with_components
class Transform3D(Value):
    """A basis and an origin."""

    __slots__ = ()
    basis: Basis = Basis()
    origin: Vector3 = Vector3()


@with_components
class Projection(Value):
    """The four columns of a matrix."""

    __slots__ = ()
    x: Vector4 = Vector4(1, 0, 0, 0)
    y: Vector4 = Vector4(0, 1, 0, 0)
    z: Vector4 = Vector4(0, 0, 1, 0)
    w: Vector4 = Vector4(0, 0, 0, 1)


TYPES: dict[str, type[Value]] = {cls.__name__: cls for cls in Value.__subclasses__()}
