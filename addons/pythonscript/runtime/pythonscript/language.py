"""Python as the engine and its script editor see a language."""

import keyword
from collections.abc import Callable
from typing import Any, ClassVar

from pythonscript import objects
from pythonscript.extension import Extension
from pythonscript.native import Pointer, api, gd
from pythonscript.script import PythonScript, read_outline

_CONTROL_FLOW = frozenset(
    "break case continue elif else except finally for if match pass raise return try while with "  # noqa: SIM905
    "yield".split()
)
_TEMPLATE = """\
from godot import {base}, exposed


@exposed
class {name}({base}):
    def _ready(self) -> None:
        pass
"""


class PythonLanguage(Extension):
    """There is one. It has no debugger, profiler or completion."""

    extends = "ScriptLanguageExtension"
    native_virtuals: ClassVar[dict[str, Pointer]] = {
        "_frame": gd.hooks.frame,
        "_thread_enter": gd.hooks.ignore,
        "_thread_exit": gd.hooks.ignore,
    }
    on_finish: Callable[[], None]

    def _finish(self) -> None:
        self.on_finish()

    def _get_name(self) -> str:
        return "Python"

    def _get_type(self) -> str:
        return PythonScript.__name__

    def _get_extension(self) -> str:
        return "py"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _get_reserved_words(self) -> list[str]:
        return [*keyword.kwlist, "self"]

    def _is_control_flow_keyword(self, word: str) -> bool:
        return word in _CONTROL_FLOW

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    def _preferred_file_name_casing(self) -> int:
        return int(objects.engine_class("ScriptLanguage").SCRIPT_NAME_CASING_SNAKE_CASE)

    def _create_script(self) -> Pointer:
        return PythonScript.construct()

    def _make_template(self, _template: str, name: str, base: str) -> objects.Object:
        resource, script = PythonScript.create()
        name = "".join(word[:1].upper() + word[1:] for word in name.replace("-", "_").split("_"))
        script.source = _TEMPLATE.format(
            name=name if name.isidentifier() and name != base else "Script",
            base=base if objects.class_db.class_exists(base) else "Node",
        )
        script.refresh()
        return resource

    def _validate(self, source: str, path: str, *_wanted: bool) -> dict[str, Any]:
        try:
            methods = read_outline(source, path).methods
        except SyntaxError as error:
            place = {"path": path, "line": error.lineno or 1, "column": error.offset or 1}
            return {"valid": False, "errors": [place | {"message": error.msg}]}
        return {"valid": True, "functions": [f"{name}:{m.line}" for name, m in methods.items()]}

    def _find_function(self, name: str, source: str) -> int:
        for number, line in enumerate(source.splitlines(), start=1):
            if line.lstrip().startswith(f"def {name}("):
                return number
        return -1

    def _can_make_function(self) -> bool:
        return True

    def _make_function(self, _class: str, name: str, arguments: list[str]) -> str:
        """Write the method for a new connection, which the editor appends to the file."""
        parameters = ", ".join(["self", *(text.partition(":")[0] for text in arguments)])
        return f"    def {name}({parameters}) -> None:\n        pass\n"

    def _auto_indent_code(self, source: str, _first: int, _last: int) -> str:
        return source

    def _complete_code(self, *_: object) -> dict[str, Any]:
        return {"result": api.CONSTANTS["ERR_UNAVAILABLE"], "force": False, "call_hint": ""}

    def _lookup_code(self, *_: object) -> dict[str, Any]:
        return {"result": api.CONSTANTS["ERR_UNAVAILABLE"], "type": 0}
