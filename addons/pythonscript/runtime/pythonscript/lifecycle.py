"""Joins the engine when it starts, and leaves it tidily when it quits."""

import atexit
import sys
from contextlib import suppress

from pythonscript import console, execution, functions, handles, members, native, objects, threads
from pythonscript.files import PythonLoader, PythonSaver
from pythonscript.language import PythonLanguage
from pythonscript.script import PythonScript

_CLASSES = (PythonLanguage, PythonScript, PythonLoader, PythonSaver)


class _Registration:
    """What the addon has added to the engine."""

    _importer = execution.ScriptImporter()

    def start(self) -> None:
        """Add the language, with its loader and saver."""
        functions.install()
        members.install()
        sys.meta_path.append(self._importer)
        threads.start()
        console.redirect()
        for cls in _CLASSES:
            cls.register()
        self._language, language = PythonLanguage.create()
        self._loader, self._saver = PythonLoader.create()[0], PythonSaver.create()[0]
        self._finished = False
        language.on_finish = self._finish
        PythonScript.language = language.pointer
        objects.singleton("Engine").register_script_language(self._language)
        objects.singleton("ResourceLoader").add_resource_format_loader(self._loader)
        objects.singleton("ResourceSaver").add_resource_format_saver(self._saver)

    def _finish(self) -> None:
        """Do what an interpreter's exit would, after the scene tree and before the servers go."""
        if self._finished:
            return
        self._finished = True
        console.restore()
        threads.stop()
        atexit._run_exitfuncs()
        for stream in filter(None, (sys.stdout, sys.stderr)):
            with suppress(OSError, ValueError):  # the reader may be gone
                stream.flush()
        objects.singleton("ResourceLoader").remove_resource_format_loader(self._loader)
        objects.singleton("ResourceSaver").remove_resource_format_saver(self._saver)
        sys.meta_path.remove(self._importer)
        handles.release_all()

    def stop(self) -> None:
        """Take it all away again."""
        self._finish()
        objects.singleton("Engine").unregister_script_language(self._language)
        self._language.free()
        for cls in reversed(_CLASSES):
            cls.unregister()
        native.release_names()


registration = _Registration()
