"""The engine's C interface, through the two modules that the build step generated."""

import sys
from collections.abc import Callable
from importlib import import_module
from threading import get_ident
from types import TracebackType
from typing import Any, TypeAlias

from pythonscript import config, kinds

try:
    ffi: Any = import_module("_godot_ffi").ffi
    api: Any = import_module("_godot_api")
except ModuleNotFoundError as error:
    if error.name == "_cffi_backend":
        raise
    raise ImportError("`godot` can be imported only by a script that Godot runs") from None
if getattr(api, "VERSION", 1) != config.API_VERSION:
    raise ImportError("the addon has changed since it was built")

Pointer: TypeAlias = Any
"""A cffi pointer."""


class Interface:
    """The functions of `gdextension_interface.h`, each looked up on first use."""

    get_proc_address: Callable[[bytes], Pointer]
    library: Pointer
    hooks: Pointer

    def __getattr__(self, name: str) -> Any:
        function = ffi.cast(api.FUNCTIONS[name], self.get_proc_address(name.encode()))
        setattr(self, name, function)
        return function


gd = Interface()

engine_threads = {get_ident()}
"""Threads that may call the engine: the main one, and the engine's own while they call us."""

_callbacks: list[Pointer] = []
_names: dict[str, Pointer] = {}
_texts: dict[Pointer, str] = {}


def connect(get_proc_address: int, library: int, hooks: int) -> None:
    """Take the addresses that the loader was given."""
    gd.get_proc_address = ffi.cast("GDExtensionInterfaceGetProcAddress", get_proc_address)
    gd.library = ffi.cast("void*", library)
    gd.hooks = ffi.cast("LoaderHooks*", hooks)


def callback(c_type: str, function: Callable[..., object]) -> Pointer:
    """Make a C function that lives for ever. On an exception it reports it and returns zero."""

    def enter(*arguments: object) -> object:
        thread = get_ident()
        if thread in engine_threads:
            return function(*arguments)
        engine_threads.add(thread)
        try:
            return function(*arguments)
        finally:
            engine_threads.discard(thread)

    _callbacks.append(pointer := ffi.callback(c_type, enter, onerror=_on_error))
    return pointer


def report(error: BaseException, culprit: Callable[..., object] | None = None) -> None:
    """Print an exception as a script error, at the line that raised it or at a function."""
    from pythonscript.tracebacks import describe

    text, function, file, line = describe(error, culprit)
    encoded = (part.encode(errors="backslashreplace") for part in (text, function, file))
    if sys.stdout:
        sys.stdout.flush()
    gd.print_script_error(*encoded, line, False)


def _on_error(_kind: object, error: BaseException, traceback: TracebackType | None) -> None:
    report(error.with_traceback(traceback))


def string_name(text: str) -> Pointer:
    """Return the StringName of an identifier. It is kept until exit, so this is not for data."""
    name: Pointer = _names.get(text, ffi.NULL)
    if not name:
        name = ffi.new("void**")
        gd.string_name_new_with_utf8_chars(name, text.encode())
        name = _names.setdefault(text, name)
        _texts[name[0]] = text
    return name


def identifier(name: Pointer) -> str:
    """Return the text of a StringName; the engine interns them, so its address is the key."""
    text = _texts.get(ffi.cast("void**", name)[0])
    if text is None:
        variant, string = ffi.new("Variant*"), ffi.new("void**")
        gd.get_variant_from_type_constructor(kinds.STRING_NAME)(variant, name)
        gd.variant_stringify(variant, string)
        gd.variant_destroy(variant)
        string_name(text := take_string(string))
    return text


def read_string(string: Pointer) -> str:
    """Copy an engine String."""
    characters = gd.string_operator_index_const(string, 0)
    return ffi.string(characters) if characters else ""


def take_string(string: Pointer) -> str:
    """Copy an engine String and destroy it."""
    text = read_string(string)
    gd.variant_get_ptr_destructor(kinds.STRING)(string)
    return text


def release_names() -> None:
    """Give back every StringName, so that the engine finds none orphaned at exit."""
    destroy = gd.variant_get_ptr_destructor(kinds.STRING_NAME)
    _texts.clear()
    while _names:
        destroy(_names.popitem()[1])
