"""Python functions as the engine's Callables, and calls from the engine into Python."""

import collections.abc
from itertools import count
from types import MethodType
from typing import Any, TypeAlias

from pythonscript import handles, kinds, objects, variants
from pythonscript.declarations import BoundSignal
from pythonscript.native import Pointer, callback, ffi, gd

Function: TypeAlias = collections.abc.Callable[..., Any]

_functions: dict[int, Function] = {}
_keys = count(1)


def _function(key: Pointer) -> Function:
    return _functions[int(ffi.cast("uintptr_t", key))]


def _call(key: Pointer, arguments: Pointer, size: int, result: Pointer, error: Pointer) -> None:
    error.error = 0
    variants.write_result(result, _function(key)(*variants.read_all(arguments, size)))


def _free(key: Pointer) -> None:
    del _functions[int(ffi.cast("uintptr_t", key))]


def _hash(key: Pointer) -> int:
    function = _function(key)
    return (hash(function) if isinstance(function, collections.abc.Hashable) else 0) & 0xFFFFFFFF


_CALLBACKS = {
    "token": gd.library,
    "call_func": callback("GDExtensionCallableCustomCall", _call),
    "free_func": callback("GDExtensionCallableCustomFree", _free),
    "hash_func": callback("GDExtensionCallableCustomHash", _hash),
    "equal_func": callback(
        "GDExtensionCallableCustomEqual", lambda a, b: _function(a) == _function(b)
    ),
}


def _write_function(variant: Pointer, function: Function) -> None:
    if isinstance(function, MethodType) and isinstance(owner := function.__self__, objects.Object):
        name = function.__name__
        if getattr(type(owner), name, None) is function.__func__ and not name.startswith("__"):
            # The engine's own kind of Callable, which it disconnects when the object is freed.
            variants.construct(variant, kinds.CALLABLE, owner, name)
            return
    _functions[key := next(_keys)] = function
    info = ffi.new("GDExtensionCallableCustomInfo2*", _CALLBACKS)
    info.callable_userdata = ffi.cast("void*", key)
    gd.callable_custom_create2(variant.payload, info)
    variant.type = kinds.CALLABLE


def _write_method(variant: Pointer, method: objects.Method) -> None:
    variants.construct(variant, kinds.CALLABLE, method.owner, method.name)


def _write_signal(variant: Pointer, signal: BoundSignal) -> None:
    variants.construct(variant, kinds.SIGNAL, signal.owner, signal.name)


def _read(variant: Pointer) -> Function:
    key = gd.callable_custom_get_userdata(variant.payload, gd.library)
    return _function(key) if key else handles.Callable.hold(variant)


def install() -> None:
    """Teach `variants` about functions. They come last, as much else is callable too."""
    variants.readers[kinds.CALLABLE] = _read
    variants.writers[objects.Method] = _write_method
    variants.writers[BoundSignal] = _write_signal
    variants.writers[collections.abc.Callable] = _write_function  # type: ignore[index]
