"""Reads a script's outline from its text. The editor uses this, so it never runs a script."""

import ast
from collections.abc import Mapping
from typing import Any

from pythonscript import values
from pythonscript.declarations import Outline, Signature, export, signal


def read_outline(source: str, path: str, constants: Mapping[str, int]) -> Outline:
    """Return the outline of the exposed class, or raise a SyntaxError that says what is wrong.

    `constants` are those that the script can import from `godot`.
    """
    if "\0" in source:
        raise SyntaxError("the file holds a NUL character", (path, 1, 1, ""))
    return _Reader(ast.parse(source, path), path, constants).outline()


class _Reader:
    def __init__(self, module: ast.Module, path: str, constants: Mapping[str, int]) -> None:
        self._path, self._constants = path, constants
        self._classes: dict[str, ast.ClassDef] = {}
        self._from_godot: dict[str, str] = {}
        self._assigned: dict[str, ast.expr] = {}
        for node in module.body:
            if isinstance(node, ast.ClassDef):
                self._classes[node.name] = node
            elif isinstance(node, ast.ImportFrom) and node.module == "godot":
                self._from_godot |= {item.asname or item.name: item.name for item in node.names}
            elif assignment := _assignment(node):
                self._assigned[assignment[0]] = assignment[1]

    def outline(self) -> Outline:
        found = [
            node
            for node in self._classes.values()
            if "exposed" in map(self._name, node.decorator_list)
        ]
        if len(found) != 1:
            message = f"a script needs one @exposed class, and this has {len(found)}"
            raise self._error(message, found[-1] if found else None)
        outline = Outline()
        self._add_class(outline, found[0])
        return outline

    def _add_class(self, outline: Outline, node: ast.ClassDef) -> None:
        for base in reversed(node.bases):
            written, name = ast.unparse(base), self._name(base)
            if name in self._classes and self._classes[name].lineno < node.lineno:
                self._add_class(outline, self._classes[name])
            elif written in self._from_godot or written.startswith("godot."):
                outline.base = name
        for statement in node.body:
            if isinstance(statement, ast.FunctionDef):
                self._add_method(outline, statement)
            elif assignment := _assignment(statement):
                name, value = assignment
                outline.add(name, self._declaration(value))
                self._assigned.setdefault(name, value)

    def _add_method(self, outline: Outline, node: ast.FunctionDef) -> None:
        decorators = set(map(self._name, node.decorator_list))
        if decorators & {"property", "setter", "cached_property"}:
            return
        names = tuple(item.arg for item in node.args.posonlyargs + node.args.args)
        names = names if "staticmethod" in decorators else names[1:]
        required = max(0, len(names) - len(node.args.defaults))
        outline.add(node.name, Signature(names, required, bool(node.args.vararg), node.lineno))

    def _declaration(self, node: ast.expr) -> object:
        if not isinstance(node, ast.Call):
            return None
        keywords = {item.arg or "": item.value for item in node.keywords}
        try:
            if self._name(node.func) == "signal":
                typed = {name: self._name(value) for name, value in keywords.items()}
                return signal(*map(self._value, node.args), **typed)
            if self._name(node.func) == "export":
                first, *rest = node.args or [keywords.pop("type")]
                kind: Any = self._name(first)
                options = {name: self._value(value) for name, value in keywords.items()}
                return export(kind, *map(self._value, rest), **options)
        except (TypeError, ValueError, KeyError, RecursionError) as error:
            raise self._error(f"the editor cannot read this declaration: {error}", node) from None
        return None

    def _name(self, node: ast.expr) -> str:
        """Return the name of a type or a function, less its module, alias and parameters."""
        match node:
            case ast.Name(id=name):
                return self._from_godot.get(name, name)
            case ast.Attribute(attr=name) | ast.Constant(value=str(name)):
                return name
            case ast.Subscript(value=generic):
                return self._name(generic)
        return ""

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Name(id=name) if name in self._assigned:
                return self._value(self._assigned[name])
            case ast.Name() | ast.Attribute() if self._name(node) in self._constants:
                return self._constants[self._name(node)]
            case ast.Call(func=function, args=arguments) if self._name(function) in values.TYPES:
                keywords = {item.arg or "": self._value(item.value) for item in node.keywords}
                return values.TYPES[self._name(function)](*map(self._value, arguments), **keywords)
            case ast.List(elts=items):
                return list(map(self._value, items))
            case ast.Tuple(elts=items):
                return tuple(map(self._value, items))
            case ast.Dict(keys=keys, values=items) if all(keys):
                pairs = zip(filter(None, keys), items, strict=True)
                return {self._value(key): self._value(item) for key, item in pairs}
        try:
            return ast.literal_eval(node)
        except ValueError:
            message = f"`{ast.unparse(node)}` is neither a literal nor a constant of this file"
            raise ValueError(message) from None

    def _error(self, message: str, node: ast.stmt | ast.expr | None) -> SyntaxError:
        return SyntaxError(message, (self._path, node.lineno if node else 1, 1, ""))


def _assignment(node: ast.stmt) -> tuple[str, ast.expr] | None:
    match node:
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return name, value
        case ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value):
            return name, value
    return None
