"""What a script declares: `exposed`, `export` and `signal`, and the outline that they add up to."""

from collections.abc import Callable
from copy import copy, deepcopy
from types import FunctionType
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast, overload

from pythonscript import containers

_Value = TypeVar("_Value")
_Class = TypeVar("_Class", bound=type)
_Decorated = TypeVar("_Decorated")
_VARARGS = 0x04  # in a code object's flags


def exposed(cls: _Class) -> _Class:
    """Mark the one class of a file that is the script."""
    type.__setattr__(cls, "_exposed", True)
    return cls


def _type_name(annotation: object) -> str:
    """Name a type, ignoring its parameters. What has no name, such as a union, is any Variant."""
    if isinstance(annotation, str):
        return annotation.partition("[")[0].rpartition(".")[2]
    return getattr(annotation, "_engine_class", None) or getattr(annotation, "__name__", "")


class export(Generic[_Value]):
    """A property that shows in the Inspector and is saved with the scene.

    `speed = export(float, 2.5, hint=PROPERTY_HINT_RANGE, hint_string="0,10")`

    It also decorates a `@property`, from above or, as mypy prefers, from below. Above, it needs no
    arguments: the type is then the getter's return annotation.
    """

    def __init__(
        self,
        type: type[_Value] | property,
        default: _Value | None = None,
        hint: int = 0,
        hint_string: str = "",
    ) -> None:
        self._property: property | None = None
        kind: Any = type
        if isinstance(kind, FunctionType):
            raise TypeError("@export needs a type, unless it stands above a @property")
        if isinstance(kind, property):
            self._property = kind
            kind = self._property.fget.__annotations__.get("return", "")
        self.type_name = _type_name(kind)
        self.hint, self.hint_string = hint, hint_string
        self.name = ""
        plain = containers.TYPES.get(self.type_name)
        self.default = plain() if plain and default is None else self.coerce(default)

    def __call__(self, decorated: _Decorated) -> _Decorated:
        """Export a property, or the getter that is about to become one."""
        if isinstance(decorated, property):
            exported: Any = copy(self)
            exported._property = decorated
            return cast(_Decorated, exported)
        self.name = decorated.__name__  # type: ignore[attr-defined]
        vars(decorated)["_export"] = self
        return decorated

    def setter(self, function: Callable[[Any, _Value], None]) -> property:
        """As `property.setter`."""
        if self._property is None:
            raise TypeError("only an exported @property has a setter")
        return self(self._property.setter(function))

    def coerce(self, value: Any) -> Any:
        """Convert between types that stand for each other, such as int and float; refuse others."""
        plain: Any = containers.TYPES.get(self.type_name)
        if plain is None or type(value) is plain:
            return value
        if hasattr(plain, "_fields"):
            if isinstance(value, tuple):
                return plain(*value)
        else:
            for family in ((int, float), (str,), (list, tuple), (dict,), (bytes, bytearray)):
                if all(issubclass(cls, family) for cls in (plain, type(value))):
                    return plain(value)
        raise TypeError(f"{self.name or 'an export'} must be {self.type_name}, not {value!r}")

    def __set_name__(self, _owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> _Value: ...
    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return self
        if self._property:
            return self._property.__get__(instance, owner)
        state = vars(instance)
        if self.name not in state:
            state[self.name] = deepcopy(self.default)
        return state[self.name]

    def __set__(self, instance: object, value: _Value) -> None:
        if self._property is None:
            vars(instance)[self.name] = self.coerce(value)
        elif self._property.fset is None:
            raise AttributeError(f"the exported property {self.name!r} has no setter")
        else:
            self._property.fset(instance, self.coerce(value))


def declared(member: object) -> "export[Any] | signal | None":
    """Return the export or the signal that a member of a class is, if it is one."""
    if isinstance(member, property):
        return getattr(member.fget, "_export", None)
    return member if isinstance(member, export | signal) else None


class BoundSignal:
    """A script's signal on one object."""

    __slots__ = ("_arity", "name", "owner")

    def __init__(self, owner: Any, name: str, arity: int) -> None:
        self.owner, self.name, self._arity = owner, name, arity

    def emit(self, *arguments: object) -> None:
        """Call everything connected."""
        if len(arguments) != self._arity:
            raise TypeError(f"{self.name} has {self._arity} arguments, not {len(arguments)}")
        self.owner.emit_signal(self.name, *arguments)

    def connect(self, function: Callable[..., object], flags: int = 0) -> None:
        """Have a function called at each emission."""
        self._call("connect", function, flags)

    def disconnect(self, function: Callable[..., object]) -> None:
        """Undo `connect`."""
        self._call("disconnect", function)

    def is_connected(self, function: Callable[..., object]) -> bool:
        """Whether a function is connected."""
        return bool(self._call("is_connected", function))

    def _call(self, method: str, *arguments: object) -> object:
        """Ask the engine's Signal, not the owner, whose script may have a `connect` of its own."""
        from pythonscript import variants  # the rest of this module works without an engine

        return variants.call(self, method, *arguments)


class signal:
    """A signal and its arguments: `signal("anything")`, `signal(seat=int, claim=dict)`."""

    def __init__(self, /, *untyped: str, **typed: object) -> None:
        self.arguments = dict.fromkeys(untyped, "") | {n: _type_name(t) for n, t in typed.items()}
        self.name = ""

    def __set_name__(self, _owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> BoundSignal: ...
    def __get__(self, instance: object, owner: type) -> Any:
        return self if instance is None else BoundSignal(instance, self.name, len(self.arguments))


class Signature(NamedTuple):
    """A method's positional parameters after `self`, and where it is."""

    parameters: tuple[str, ...]
    required: int
    variadic: bool
    line: int


class Outline:
    """All that the engine asks about a script."""

    def __init__(self, base: str = "Node") -> None:
        self.base = base
        self.base_script = ""
        """The path of the script that this one extends, if any."""
        self.signals: dict[str, signal] = {}
        self.exports: dict[str, export[Any]] = {}
        self.methods: dict[str, Signature] = {}
        self.properties: set[str] = set()

    def add(self, name: str, member: object) -> None:
        """Record a member of the class, in place of any that it overrides."""
        for table in (self.signals, self.exports, self.methods):
            table.pop(name, None)
        member = declared(member) or member
        if isinstance(member, signal):
            self.signals[name] = member
        elif isinstance(member, export):
            self.exports[name] = member
        elif isinstance(member, property):
            self.properties.add(name)
        elif name.startswith("__"):
            return
        elif isinstance(member, Signature):
            self.methods[name] = member
        elif isinstance(function := _undecorated(member), FunctionType):
            self.methods[name] = _signature(function, 0 if isinstance(member, staticmethod) else 1)


def _undecorated(member: Any) -> object:
    """Look through `staticmethod`, `functools.cache` and other wrappers that are not functions."""
    while not isinstance(member, FunctionType) and hasattr(member, "__wrapped__"):
        member = member.__wrapped__
    return member


def _signature(function: FunctionType, skip: int) -> Signature:
    code = function.__code__
    parameters = code.co_varnames[skip : code.co_argcount]
    required = max(0, len(parameters) - len(function.__defaults__ or ()))
    return Signature(parameters, required, bool(code.co_flags & _VARARGS), code.co_firstlineno)
