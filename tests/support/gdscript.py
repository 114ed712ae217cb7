"""The project's scripts and scenes, parsed without the engine."""

import functools
import re
from pathlib import Path

from gdtoolkit.parser import parser

ROOT = Path(__file__).parents[2]


@functools.cache
def _parse(text):
    return parser.parse(text, gather_metadata=True)


class Script:
    """One GDScript file: its functions, its variables and what it extends."""

    def __init__(self, sources, path):
        self.path = path
        self.functions, self.variables, self.constants = {}, {}, {}
        self.parent = None
        for node in _parse(sources.text(path)).children:
            first = node.children[0] if node.children else None
            if node.data in ("func_def", "static_func_def"):
                function = node if node.data == "func_def" else first
                self.functions[str(function.children[0].children[0])] = function
            elif node.data == "class_var_stmt":
                self.variables[str(first.children[0])] = first
            elif node.data == "const_stmt":
                self.constants[str(first.children[0])] = first
            elif node.data == "extends_stmt":
                self.parent = sources.named(first)

    def lineage(self):
        """This script and then its ancestors."""
        return [self, *self.parent.lineage()] if self.parent else [self]

    def owner_of(self, function):
        """The nearest script of the lineage that defines `function`."""
        return next((each for each in self.lineage() if function in each.functions), None)

    def strings(self, constant):
        """The strings in a constant, which may be absent."""
        found = self.constants[constant].find_data("string") if constant in self.constants else ()
        return {string.children[0].strip('"') for string in found}


class Sources:
    """The scripts and scenes under `scenes`. `edits` maps a path to a text to read in its place."""

    def __init__(self, edits=None):
        self._edits = edits or {}
        self.script = functools.cache(lambda path: Script(self, path))
        self._classes = {
            found[1]: path
            for file in ROOT.glob("scenes/**/*.gd")
            if (found := re.search(r"^class_name (\w+)", self.text(path := _short(file)), re.M))
        }

    def text(self, path):
        return self._edits.get(path) or (ROOT / path).read_text(encoding="utf-8")

    def named(self, class_name):
        """The script with that `class_name`, if it is one of ours."""
        path = self._classes.get(class_name) if isinstance(class_name, str) else None
        return self.script(path) if path else None

    def nodes(self, scene):
        """Yields the name and script path of every scripted node that a scene holds, root first."""
        text = self.text(scene)
        paths = {
            re.search(r' id="(.+?)"', line)[1]: re.search(r'path="res://(.+?)"', line)[1]
            for line in re.findall(r"^\[ext_resource .*", text, re.M)
        }
        for name, body in re.findall(r'^\[node name="(.+?)"(.*?)(?=^\[|\Z)', text, re.M | re.S):
            own = re.search(r'^script = ExtResource\("(.+?)"', body, re.M)
            instance = re.search(r'instance=ExtResource\("(.+?)"', body)
            inner = list(self.nodes(paths[instance[1]])) if instance else []
            yield name, paths[own[1]] if own else inner[0][1] if inner else ""
            yield from inner[1:]


def _short(file):
    return file.relative_to(ROOT).as_posix()
