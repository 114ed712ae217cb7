"""Puts the Godot project into the wheel as data, for `goblin-bluff` to stage and run."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_INSIDE_WHEEL = "goblin_bluff/godot_project"
_PROJECT = ("*.godot", "*.cfg", "*.tres", "LICENSE*", "python/*.py", "python/*.uid")
_FOLDERS = ("addons", "assets", "locale", "scenes")


class GodotProjectHook(BuildHookInterface):  # type: ignore[type-arg]
    """Adds what Godot reads, less whatever git ignores as fetched or compiled."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # That install runs the checkout itself.
        root = Path(self.root)
        for pattern in (*_PROJECT, *(f"{folder}/**/*" for folder in _FOLDERS)):
            for file in root.glob(pattern):
                name = file.relative_to(root).as_posix()
                if file.is_file() and not self.build_config.path_is_excluded(name):
                    build_data["force_include"][str(file)] = f"{_INSIDE_WHEEL}/{name}"
