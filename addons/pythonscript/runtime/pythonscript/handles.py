"""Engine values that Python holds as they are, without converting them."""

from collections.abc import Callable as Function
from functools import partial
from typing import Any, Self

from pythonscript import kinds, threads, variants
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


class Builtin:
    """A value such as a RID or a Transform3D, with the engine's members and methods."""

    __slots__ = ("_held",)

    def __init__(self, variant: Pointer) -> None:
        self._held = Held(variant)

    @classmethod
    def of(cls, value: object) -> Self:
        """Hold the engine's version of a Python value."""
        with variants.Temporaries(value) as (variant,):
            return cls(variant)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        threads.require_engine_thread()
        if gd.variant_has_method(self._held.variant, string_name(name)):
            return partial(variants.call, self, name)
        return variants.get_member(self, name)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Builtin):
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


class Callable(Builtin):
    """A function of the engine or of GDScript. Call it like any other."""

    __slots__ = ()

    def __call__(self, *arguments: object) -> Any:
        return variants.call(self, "call", *arguments)

    def call_deferred(self, *arguments: object) -> None:
        """Call it later in this frame. Any thread may do this."""
        if threads.may_call_engine():
            variants.call(self, "call_deferred", *arguments)
        else:
            threads.defer(lambda: self.is_valid() and self(*arguments))


class Signal(Builtin):
    """A signal of an engine class or of GDScript."""

    __slots__ = ()

    def emit(self, *arguments: object) -> None:
        """Call everything connected."""
        variants.call(self, "emit", *arguments)

    def connect(self, function: Function[..., object], flags: int = 0) -> None:
        """Have a function called at each emission."""
        variants.call(self, "connect", function, flags)


def _write(variant: Pointer, value: Builtin) -> None:
    gd.variant_new_copy(variant, value._held.variant)


variants.readers.update(dict.fromkeys(range(len(kinds.NAMES)), Builtin) | {kinds.SIGNAL: Signal})
variants.writers.update(dict.fromkeys((Builtin, Callable, Signal), _write))
