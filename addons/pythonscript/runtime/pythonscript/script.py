"""The resource that a `.py` file loads as. A game runs the file; the editor only reads it."""

from functools import cache
from typing import Any, ClassVar

from pythonscript import execution, instance, objects, reflection, variants
from pythonscript.declarations import Outline, signal
from pythonscript.extension import Extension
from pythonscript.native import Pointer, api, gd, report
from pythonscript.reflection import Info


@cache
def in_editor() -> bool:
    """Whether this process is the editor."""
    return bool(objects.singleton("Engine").is_editor_hint())


def read_outline(source: str, path: str) -> Outline:
    """Read a script without running it."""
    from pythonscript import namespace, reader  # a game never needs it

    constants = api.CONSTANTS | namespace.NUMBERS
    return reader.read_outline(source, path, constants, execution.read_source)


class PythonScript(Extension):
    """A script that is broken still loads, so that no scene loses it."""

    extends = "ScriptExtension"
    engine_methods = ("new",)
    language: ClassVar[Pointer]

    def __init__(self, pointer: Pointer) -> None:
        super().__init__(pointer)
        self.source = ""
        self.path = ""
        self._valid = False
        self._class: type[objects.Object] | None = None
        self._outline = Outline()
        self._base: objects.Object | None = None
        self._placeholders: dict[Pointer, str] = {}  # each with the class of its object

    def refresh(self) -> bool:
        """Take in the source. If it is broken, the last good outline stays."""
        self.path = self.object.resource_path or self.path
        self._valid = False
        try:
            if in_editor():
                self._outline = read_outline(self.source, self.path)
            else:
                self._class, self._outline = execution.run(self.source, self.path)
        except (Exception, SystemExit) as error:
            if not in_editor():  # where the script editor and `_placeholder_instance_create` tell
                report(error)
            return False
        self._valid = True
        for placeholder in self._placeholders:
            self._update_placeholder(placeholder)
        return True

    def _update_placeholder(self, placeholder: Pointer) -> None:
        properties = [reflection.category(self.path), *reflection.properties(self._outline)]
        defaults = {name: declared.default for name, declared in self._outline.exports.items()}
        with variants.Temporaries(properties, defaults) as (array, dictionary):
            gd.placeholder_script_instance_update(placeholder, array.payload, dictionary.payload)

    # The source

    def _has_source_code(self) -> bool:
        return bool(self.source)

    def _get_source_code(self) -> str:
        return self.source

    def _set_source_code(self, source: str) -> None:
        self.source = source

    def _reload(self, _keep_state: bool) -> int:
        return int(api.CONSTANTS["OK" if self.refresh() else "ERR_PARSE_ERROR"])

    def _update_exports(self) -> None:
        if in_editor():
            self.refresh()

    def _editor_can_reload_from_file(self) -> bool:
        return True

    def _is_valid(self) -> bool:
        return self._valid

    def _get_language(self) -> Pointer:
        return self.language

    # Instances

    def _can_instantiate(self) -> bool:
        return self._valid and not in_editor()

    def _get_instance_base_type(self) -> str:
        return self._outline.base

    def _get_base_script(self) -> Any:
        path = self._outline.base_script
        if path and not (self._base and self._base.resource_path == path):
            self._base = objects.singleton("ResourceLoader").load(path)
        return self._base if path else None

    def _inherits_script(self, other: objects.Object) -> bool:
        base = self._get_base_script()
        return other == self.object or (
            base is not None and PythonScript.behind(base)._inherits_script(other)
        )

    def new(self, *arguments: object) -> Any:
        """Create an object that runs this script. The arguments go to its `__init__`."""
        if self._class is None or not self._can_instantiate():
            raise TypeError(f"{self.path} cannot run: it is broken, or this is the editor")
        return objects.instantiate(self._class, self.object, arguments, {})

    def _instance_create(self, owner: objects.Object) -> Pointer:
        assert self._class
        return instance.create(self._class, self._outline, self.object, self.language, owner)

    def _instance_has(self, owner: objects.Object) -> bool:
        return instance.runs(self.pointer, owner)

    def _placeholder_instance_create(self, owner: objects.Object) -> Pointer:
        pointers = self.language, self.pointer, objects.pointer_of(owner)
        placeholder = gd.placeholder_script_instance_create(*pointers)
        self._placeholders[placeholder] = owner.get_class()
        if self._valid:
            self._update_placeholder(placeholder)
        else:
            try:
                read_outline(self.source, self.path)
            except SyntaxError as error:
                report(error)
        return placeholder

    def _placeholder_erased(self, placeholder: Pointer) -> None:
        self._placeholders.pop(placeholder, None)

    def _is_placeholder_fallback_enabled(self) -> bool:
        """While broken, have placeholders keep whatever values the scene gives them."""
        return not self._valid

    # Members

    def _has_script_signal(self, name: str) -> bool:
        """While broken, own up to any signal that a scene connects, so that saving keeps it."""
        classes = self._placeholders.values()
        if not self._valid and classes and name not in self._outline.signals:
            if any(objects.class_db.class_has_signal(cls, name) for cls in set(classes)):
                return False
            self._outline.add(str(name), signal())
        return name in self._outline.signals

    def _get_script_signal_list(self) -> list[Info]:
        return reflection.signals(self._outline)

    def _get_script_property_list(self) -> list[Info]:
        return reflection.properties(self._outline)

    def _has_property_default_value(self, name: str) -> bool:
        return name in self._outline.exports

    def _get_property_default_value(self, name: str) -> Any:
        return self._outline.exports[name].default if name in self._outline.exports else None

    def _get_members(self) -> list[str]:
        return list(self._outline.exports)

    def _has_method(self, name: str) -> bool:
        return name in self._outline.methods

    def _get_method_info(self, name: str) -> Info:
        signature = self._outline.methods.get(name)
        return reflection.method(name, signature) if signature else {}

    def _get_script_method_list(self) -> list[Info]:
        return [reflection.method(*method) for method in self._outline.methods.items()]

    def _get_member_line(self, name: str) -> int:
        return self._outline.methods[name].line if name in self._outline.methods else -1
