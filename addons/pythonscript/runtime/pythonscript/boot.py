"""What the C loader calls once the interpreter is up."""

import _signal  # type: ignore[import-not-found]  # `signal` proper takes milliseconds to import
import io
import site
import sys

from pythonscript import config

SWITCH_INTERVAL = 0.0005
"""Seconds that a busy thread may keep the engine waiting: a tenth of the default."""
_SCENE_LEVEL = 2


def start(
    folder: str, get_proc_address: int, library: int, initialization: int, hooks: int
) -> None:
    """Make this interpreter behave as a normal one, then register it with the engine."""
    paths = config.read(folder)
    sys.executable = paths["executable"][0]
    for path in paths["path"]:
        site.addsitedir(path)
    sys.setswitchinterval(SWITCH_INTERVAL)
    if hasattr(_signal, "SIGPIPE"):  # a write to a closed socket must raise, not kill
        _signal.signal(_signal.SIGPIPE, _signal.SIG_IGN)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)

    from pythonscript import native

    native.connect(get_proc_address, library, hooks)
    table = native.ffi.cast("GDExtensionInitialization*", initialization)
    table.minimum_initialization_level = _SCENE_LEVEL
    table.initialize = native.callback("GDExtensionInitializeCallback", _initialize)
    table.deinitialize = native.callback("GDExtensionDeinitializeCallback", _deinitialize)


def _initialize(_data: object, level: int) -> None:
    if level == _SCENE_LEVEL:
        from pythonscript import lifecycle  # it needs the singletons, which only now exist

        lifecycle.registration.start()


def _deinitialize(_data: object, level: int) -> None:
    if level == _SCENE_LEVEL:
        from pythonscript import lifecycle

        lifecycle.registration.stop()
