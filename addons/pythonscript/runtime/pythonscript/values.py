"""The engine's geometric types as immutable tuples: their components, and their bytes.

They are immutable because `node.position.x = 1` could only change a copy. This module needs no
engine. Every other constructor, operator, constant and method is the engine's own: see `members`.
"""

import math
import operator
import struct
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, ClassVar, NoReturn, Self, TypeVar

_Value = TypeVar("_Value", bound="Value")
_SINGLE = struct.Struct("f")


def _needs_engine(*_: object) -> NoReturn:
    raise RuntimeError("outside Godot, a value has only its components")


class Engine:
    """What only the engine can do for a value. `members.install` fills this in."""

    construct: Callable[[Any, tuple[Any, ...], dict[str, Any]], Any] = _needs_engine
    evaluate: Callable[[str, Any, Any], Any] = _needs_engine
    with_member: Callable[[Any, str, Any], Any] = _needs_engine
    add_member: Callable[[type, str], bool] = _needs_engine
    member_names: Callable[[type], Iterable[str]] = _needs_engine


engine = Engine()


class BuiltinType(type):
    """Gives a class the constants and methods of the engine's type, each when it is first used."""

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_") or not engine.add_member(cls, name):
            raise AttributeError(f"{cls.__name__} has no attribute {name!r}")
        return type.__getattribute__(cls, name)

    def __dir__(cls) -> Iterable[str]:
        return {*type.__dir__(cls), *engine.member_names(cls)}


class EngineMembers(metaclass=BuiltinType):
    """Lets an instance find those too."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        getattr(type(self), name)
        return object.__getattribute__(self, name)


def convert(cls: Any, value: Any) -> Any:
    """Return `value` as a component of type `cls`: a 32-bit number, or a smaller value."""
    if cls is int:
        whole = int(value) if isinstance(value, float) else operator.index(value)
        return (whole + 2**31) % 2**32 - 2**31
    if cls is float:
        try:
            return _SINGLE.unpack(_SINGLE.pack(value))[0]
        except OverflowError:
            return math.copysign(math.inf, value)
        except struct.error:
            pass
    elif type(value) is cls:
        return value
    elif isinstance(value, tuple | list) and len(value) == len(cls._fields):
        return tuple.__new__(cls, map(convert, cls._types, value))
    raise TypeError(f"{value!r} is not a {cls.__name__}")


def with_components(cls: type[_Value]) -> type[_Value]:
    """Turn a class's annotated defaults into its components, as NamedTuple does."""
    cls._field_defaults = {name: vars(cls)[name] for name in cls.__annotations__}
    cls._fields = tuple(cls._field_defaults)
    cls._types = tuple(map(type, cls._field_defaults.values()))
    cls._is_flat = not any(issubclass(each, Value) for each in cls._types)
    codes = ({int: "i", float: "f"}.get(each) or each._layout.format for each in cls._types)
    cls._layout = struct.Struct("".join(codes))
    type.__setattr__(cls, "__match_args__", cls._fields)
    for index, name in enumerate(cls._fields):
        setattr(cls, name, property(operator.itemgetter(index)))
    return cls


class Value(EngineMembers, tuple[Any, ...]):
    """A tuple of components that computes as the engine's type of the same name does."""

    __slots__ = ()
    _field_defaults: ClassVar[dict[str, Any]]
    _fields: ClassVar[tuple[str, ...]]
    _types: ClassVar[tuple[Any, ...]]
    _is_flat: ClassVar[bool]
    _layout: ClassVar[struct.Struct]
    """The numbers as the engine keeps them, in memory and in `var_to_bytes` alike."""

    def __new__(cls, /, *arguments: Any, **keywords: Any) -> Self:
        if cls._is_flat and not keywords and len(arguments) == len(cls._fields):
            try:
                return tuple.__new__(cls, cls._layout.unpack(cls._layout.pack(*arguments)))
            except (struct.error, OverflowError):
                pass
        rest = cls._fields[len(arguments) :]
        if len(arguments) <= len(cls._fields) and keywords.keys() <= set(rest):
            parts = [*arguments, *(keywords.get(name, cls._field_defaults[name]) for name in rest)]
            try:
                return tuple.__new__(cls, map(convert, cls._types, parts))
            except TypeError:
                pass
        return tuple.__new__(cls, engine.construct(cls, arguments, keywords))

    def replace(self, /, **components: Any) -> Self:
        """Return a copy with other components: `position.replace(x=0)`, `color.replace(h=0.5)`."""
        result = self
        for name, value in components.items():
            if name in self._fields:
                parts = (result._asdict() | {name: value}).values()
                result = tuple.__new__(type(self), map(convert, self._types, parts))
            else:
                result = engine.with_member(result, name, value)
        return result

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(self._advice(name))

    def __setitem__(self, index: int, value: object) -> NoReturn:
        raise TypeError(self._advice(self._fields[index]))

    def _advice(self, name: str) -> str:
        return (
            f"a {type(self).__name__} cannot be changed in place. "
            f"Assign a new one: value = value.replace({name}=...)"
        )

    def __bool__(self) -> bool:
        return self != tuple(self._field_defaults.values())

    def __repr__(self) -> str:
        components = ", ".join(f"{name}={part!r}" for name, part in self._asdict().items())
        return f"{type(self).__name__}({components})"

    def __add__(self, other: Any) -> Any:
        return engine.evaluate("+", self, other)

    def __sub__(self, other: Any) -> Any:
        return engine.evaluate("-", self, other)

    def __mul__(self, other: Any) -> Any:
        return engine.evaluate("*", self, other)

    def __rmul__(self, other: Any) -> Any:
        return engine.evaluate("*", other, self)

    def __truediv__(self, other: Any) -> Any:
        return engine.evaluate("/", self, other)

    def __mod__(self, other: Any) -> Any:
        return engine.evaluate("%", self, other)

    def __neg__(self) -> Any:
        return engine.evaluate("unary-", self, None)

    def __pos__(self) -> Any:
        return engine.evaluate("unary+", self, None)

    def __abs__(self) -> Any:
        return self.abs()

    def __round__(self) -> Any:
        return self.round()

    # What a named tuple offers

    _replace = __replace__ = replace

    @classmethod
    def _make(cls, parts: Iterable[Any]) -> Self:
        return cls(*parts)

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    # The engine's bytes

    def _pack(self) -> bytes:
        return self._layout.pack(*(self if self._is_flat else self._numbers()))

    @classmethod
    def _unpack(cls, data: Any, at: int = 0) -> Self:
        numbers = cls._layout.unpack_from(data, at)
        return tuple.__new__(cls, numbers) if cls._is_flat else cls._take(iter(numbers))

    def _numbers(self) -> Iterable[Any]:
        if self._is_flat:
            return self
        return chain(*(part._numbers() if isinstance(part, Value) else [part] for part in self))

    @classmethod
    def _take(cls, numbers: Iterator[Any]) -> Self:
        parts = [next(numbers) if t in (int, float) else t._take(numbers) for t in cls._types]
        return tuple.__new__(cls, parts)
