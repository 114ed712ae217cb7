"""Reads a script's outline from its text. The editor uses this, so it never runs a script."""

import ast
import operator
import posixpath
from collections.abc import Callable, Mapping
from typing import Any

from pythonscript.containers import TYPES
from pythonscript.declarations import Outline, Signature, export, signal

_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_UNREADABLE = (ArithmeticError, AttributeError, KeyError, RecursionError, TypeError, ValueError)


def read_outline(
    source: str,
    path: str,
    constants: Mapping[str, float],
    read_source: Callable[[str], str | None] = lambda _path: None,
) -> Outline:
    """Return the outline of the exposed class, or raise a SyntaxError that says what is wrong.

    `constants` are those that the script can import from `godot`. `read_source` returns the text
    of another script, for a class that extends one.
    """
    return _Reader(source, (path,), constants, read_source).outline()


class _Reader:
    """Reads the last of `paths`. Each of the others extends a class of the next."""

    def __init__(
        self,
        source: str,
        paths: tuple[str, ...],
        constants: Mapping[str, float],
        read_source: Callable[[str], str | None],
    ) -> None:
        self._paths, self._constants, self._read_source = paths, constants, read_source
        self._classes: dict[str, ast.ClassDef] = {}
        self._from_godot: dict[str, str] = {}
        self._imported: dict[str, str] = {}  # each name's path, as in "res://actors/enemy/Enemy"
        self._assigned: dict[str, ast.expr] = {}
        if "\0" in source:
            raise self._error("the file holds a NUL character", None)
        for node in ast.parse(source, paths[-1]).body:
            if isinstance(node, ast.ClassDef):
                self._classes[node.name] = node
            elif isinstance(node, ast.ImportFrom) and node.module == "godot":
                self._from_godot |= {item.asname or item.name: item.name for item in node.names}
            elif isinstance(node, ast.Import | ast.ImportFrom):
                self._note_import(node)
            elif assignment := _assignment(node):
                self._assigned[assignment[0]] = assignment[1]

    def _note_import(self, node: ast.Import | ast.ImportFrom) -> None:
        folder = "/"
        if isinstance(node, ast.ImportFrom):
            if node.level:
                folder += self._paths[-1].partition("://")[2] + "/.." * node.level
            folder = posixpath.join(folder, *(node.module or "").split("."))
        for item in node.names:
            path = posixpath.normpath(posixpath.join(folder, *item.name.split(".")))
            self._imported[item.asname or item.name] = f"res:/{path}"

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
            elif origin := self._imported.get(written):
                self._add_imported(outline, origin, base)
            elif origin := self._imported.get(written.rpartition(".")[0]):
                self._add_imported(outline, f"{origin}/{name}", base)
            elif "*" in self._from_godot and name[:1].isupper():
                outline.base = name
        for statement in node.body:
            if isinstance(statement, ast.FunctionDef):
                self._add_method(outline, statement)
            elif assignment := _assignment(statement):
                name, value = assignment
                outline.add(name, self._declaration(value))
                self._assigned.setdefault(name, value)

    def _add_imported(self, outline: Outline, origin: str, node: ast.expr) -> None:
        """Add a base class from another script. One from a plain module declares nothing."""
        stem, _, name = origin.rpartition("/")
        path = f"{stem}.py"
        if path in self._paths:
            raise self._error(f"{path} extends itself", node)
        if (source := self._read_source(path)) is None:
            return
        try:
            other = _Reader(source, (*self._paths, path), self._constants, self._read_source)
            if base := other._classes.get(name):
                other._add_class(outline, base)
        except SyntaxError as error:
            raise self._error(f"in {path}, line {error.lineno}: {error.msg}", node) from None
        if base and "exposed" in map(other._name, base.decorator_list):
            outline.base_script = path

    def _add_method(self, outline: Outline, node: ast.FunctionDef) -> None:
        for decorator in node.decorator_list:
            if self._name(decorator) == "export":
                kind: Any = self._name(node.returns) if node.returns else ""
                outline.add(node.name, export(kind))
                return
            if isinstance(declared := self._declaration(decorator), export):
                outline.add(node.name, declared)
                return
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
        except _UNREADABLE as error:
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
            case ast.Name() | ast.Attribute() if self._name(node) in TYPES:
                return TYPES[self._name(node)]
            case ast.Attribute(value=owner, attr=name) if self._name(owner) in TYPES:
                return getattr(TYPES[self._name(owner)], name)
            case ast.Call(func=function, args=arguments) if self._is_of_a_value_type(function):
                keywords = {item.arg or "": self._value(item.value) for item in node.keywords}
                return self._value(function)(*map(self._value, arguments), **keywords)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -self._value(operand)
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _ARITHMETIC:
                return _ARITHMETIC[type(sign)](self._value(left), self._value(right))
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

    def _is_of_a_value_type(self, function: ast.expr) -> bool:
        """Whether this is a constructor such as `Color`, or a method such as `Color.from_hsv`."""
        if isinstance(function, ast.Attribute) and self._name(function.value) in TYPES:
            return not function.attr.startswith("_")
        return self._name(function) in TYPES

    def _error(self, message: str, node: ast.stmt | ast.expr | None) -> SyntaxError:
        return SyntaxError(message, (self._paths[-1], node.lineno if node else 1, 1, ""))


def _assignment(node: ast.stmt) -> tuple[str, ast.expr] | None:
    match node:
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return name, value
        case ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value):
            return name, value
    return None
