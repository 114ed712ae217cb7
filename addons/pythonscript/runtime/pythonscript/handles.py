"""Engine values that Python holds as they are, without converting them."""

from collections.abc import Callable as Function
from functools import partial, total_ordering
from typing import Any, Self

from pythonscript import kinds, signatures, threads, variants
from pythonscript.native import Pointer, ffi, gd, string_name

_held: dict[int, Pointer] = {}


def _release(key: int) -> None:
    if (variant := _held.pop(key, None)) is not None:
        variants.clear(variant)


def release_all() -> None:
    """Let go of everything, or the engine would report what Python's globals hold as leaked."""
    while _held:
        _release(next(iter(_held)))


class Held:
    """A copy of a Variant, and so a reference to what it holds, for as long as this lives."""

    __slots__ = ("variant",)

    def __init__(self, original: Pointer) -> None:
        self.variant = ffi.new("Variant*")
        gd.variant_new_copy(self.variant, original)
        _held[id(self.variant)] = self.variant

    def __del__(self) -> None:
        if threads.may_call_engine():
            _release(id(self.variant))
        else:  # the garbage collector runs on whichever thread it likes
            threads.defer(partial(_release, id(self.variant)))


class Handle:
    """A value that stays in the engine, with the engine's constructors and methods."""

    __slots__ = ("_held",)

    def __init__(self, *arguments: object, **keywords: object) -> None:
        name = type(self).__name__
        if keywords:
            arguments = signatures.arrange_constructor(name, arguments, keywords)
        with variants.Temporaries(None) as (variant,):
            variants.construct(variant, kinds.BY_NAME[name], *arguments)
            self._held = Held(variant)

    @classmethod
    def hold(cls, variant: Pointer) -> Self:
        """Stand for a copy of a Variant."""
        self = object.__new__(cls)
        self._held = Held(variant)
        return self

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_"):
            threads.require_engine_thread()
            if gd.variant_has_method(self._held.variant, string_name(name)):
                return partial(self._call, name)
        raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")

    def _call(self, name: str, /, *arguments: object, **keywords: object) -> Any:
        arguments = signatures.arrange([type(self).__name__], name, arguments, keywords)
        return variants.call(self, name, *arguments)

    def __bool__(self) -> bool:
        return bool(gd.variant_booleanize(self._held.variant))

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Handle):
            return NotImplemented
        threads.require_engine_thread()
        return bool(gd.variant_hash_compare(self._held.variant, other._held.variant))

    def __hash__(self) -> int:
        threads.require_engine_thread()
        return int(gd.variant_hash(self._held.variant))

    def __repr__(self) -> str:
        variant = self._held.variant
        text = f" {variants.stringify(variant)}" if threads.may_call_engine() else ""
        return f"<{kinds.NAMES[variant.type]}{text}>"


@total_ordering
class RID(Handle):
    """The id of something that a server keeps."""

    __slots__ = ()

    def __lt__(self, other: object) -> bool:
        return self.get_id() < other.get_id() if isinstance(other, RID) else NotImplemented


class Callable(Handle):
    """A function of the engine or of GDScript. Call it like any other."""

    __slots__ = ()

    @staticmethod
    def create(variant: object, method: str) -> Any:
        """Return a method of any engine value."""
        return variants.call_static(kinds.CALLABLE, "create", variant, method)

    def __call__(self, *arguments: object) -> Any:
        return variants.call(self, "call", *arguments)

    def call_deferred(self, *arguments: object) -> None:
        """Call it later in this frame. Any thread may do this."""
        if threads.may_call_engine():
            variants.call(self, "call_deferred", *arguments)
        else:
            threads.defer(lambda: self.is_valid() and self(*arguments))


class Signal(Handle):
    """A signal of an engine class or of GDScript."""

    __slots__ = ()

    def emit(self, *arguments: object) -> None:
        """Call everything connected."""
        variants.call(self, "emit", *arguments)

    def connect(self, function: Function[..., object], flags: int = 0) -> None:
        """Have a function called at each emission."""
        variants.call(self, "connect", function, flags)


def _write(variant: Pointer, value: Handle) -> None:
    gd.variant_new_copy(variant, value._held.variant)


variants.readers.update({kinds.RID: RID.hold, kinds.SIGNAL: Signal.hold})
variants.writers.update(dict.fromkeys((Handle, RID, Callable, Signal), _write))
