"""What the C loader calls once the interpreter is up."""

import _signal  # type: ignore[import-not-found]  # `signal` proper takes milliseconds to import
import io
import os.path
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
    _name_executable(paths["executable"][0], paths["home"][0])
    for path in paths["path"]:
        site.addsitedir(path)
    sys.setswitchinterval(SWITCH_INTERVAL)
    _settle_signals()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)

    from pythonscript import native

    native.connect(get_proc_address, library, hooks)
    table = native.ffi.cast("GDExtensionInitialization*", initialization)
    table.minimum_initialization_level = _SCENE_LEVEL
    table.initialize = native.callback("GDExtensionInitializeCallback", _initialize)
    table.deinitialize = native.callback("GDExtensionDeinitializeCallback", _deinitialize)


def _name_executable(executable: str, home: str) -> None:
    """Python's own guess is the engine on Windows, and the first `python3` on PATH elsewhere."""
    sys.executable = base = executable
    if sys.platform == "win32":  # multiprocessing starts this one, in place of a venv's launcher
        base = os.path.join(home, os.path.basename(executable))  # noqa: PTH118, PTH119
    vars(sys)["_base_executable"] = base


def _settle_signals() -> None:
    # Importing the module took Ctrl+C, which would then only raise in the next script to run.
    if _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler:
        _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    if hasattr(_signal, "SIGPIPE"):  # a write to a closed socket must raise, not kill
        _signal.signal(_signal.SIGPIPE, _signal.SIG_IGN)


def _initialize(_data: object, level: int) -> None:
    if level == _SCENE_LEVEL:
        from pythonscript import lifecycle  # it needs the singletons, which only now exist

        lifecycle.registration.start()


def _deinitialize(_data: object, level: int) -> None:
    if level == _SCENE_LEVEL:
        from pythonscript import lifecycle

        lifecycle.registration.stop()
