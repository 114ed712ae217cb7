"""Loads and saves `.py` files, through the engine, so that those in a .pck load too."""

from pythonscript import execution, objects
from pythonscript.extension import Extension
from pythonscript.native import api
from pythonscript.script import PythonScript, in_editor


class PythonLoader(Extension):
    """Makes a PythonScript of a file."""

    extends = "ResourceFormatLoader"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _handles_type(self, name: str) -> bool:
        return name in ("Script", PythonScript.__name__)

    def _get_resource_type(self, path: str) -> str:
        return PythonScript.__name__ if path.lower().endswith(".py") else ""

    def _load(self, path: str, original_path: str, *_: object) -> objects.Object | int:
        source = execution.read_source(path)
        if source is None:
            return int(objects.engine_class("FileAccess").get_open_error())
        resource, script = PythonScript.create()
        script.source = source
        script.path = original_path or path
        script.refresh()
        return resource


class PythonSaver(Extension):
    """Writes a PythonScript's source, indented with spaces."""

    extends = "ResourceFormatSaver"

    def _recognize(self, resource: objects.Object | None) -> bool:
        return resource is not None and bool(resource.is_class(PythonScript.__name__))

    def _get_recognized_extensions(self, resource: objects.Object | None) -> list[str]:
        return ["py"] if self._recognize(resource) else []

    def _save(self, resource: objects.Object, path: str, _flags: int) -> int:
        from pythonscript.indentation import with_spaces  # a game never needs it

        script = PythonScript.behind(resource)
        script.source = with_spaces(script.source, _indent_width())
        files = objects.engine_class("FileAccess")
        file = files.open(path, files.WRITE)
        if file is None:
            return int(files.get_open_error())
        written = file.store_string(script.source)
        file.close()
        if in_editor():
            script.refresh()
        return int(api.CONSTANTS["OK" if written else "ERR_FILE_CANT_WRITE"])


def _indent_width() -> int:
    """Return how many spaces the script editor takes a tab for."""
    if not in_editor():
        return 4
    settings = objects.singleton("EditorInterface").get_editor_settings()
    return int(settings.get_setting("text_editor/behavior/indent/size"))
