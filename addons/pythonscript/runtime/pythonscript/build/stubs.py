"""Type stubs for `godot`, from the engine's API description, for type checkers and editors."""

import keyword
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from pythonscript import containers, geometry

Entry: TypeAlias = dict[str, Any]

# Members such as `Object.set` and `AudioStreamWAV.format` would hide Python's own names inside a
# class, so those are written in full. The engine's overrides do not always match their bases.
_HEAD = """\
# mypy: ignore-errors
# Written by pythonscript.build, from the engine's description of its API.
import builtins as _b
import collections.abc as _c
import enum as _e
from typing import Any as _Any, ClassVar as _ClassVar, Self as _Self, overload as _overload

from pythonscript.declarations import export as export, exposed as exposed, signal as signal

PI: _b.float
TAU: _b.float
INF: _b.float
NAN: _b.float
GDString = String

def load(path: _b.str) -> _Any: ...
def preload(path: _b.str) -> _Any: ...
def type_exists(name: _b.str) -> _b.bool: ...
def Color8(r8: _b.int, g8: _b.int, b8: _b.int, a8: _b.int = ...) -> Color: ...
"""
_EXTRA = {
    "Object": [
        "@_b.classmethod",
        "def new(cls, *arguments: _Any, **keywords: _Any) -> _Self: ...",
        "def free(self) -> None: ...",
        "def emit_signal(self, name: _b.str, *arguments: _Any) -> None: ...",
    ],
    "Callable": ["def __call__(self, *arguments: _Any) -> _Any: ..."],
    "Signal": [
        "def connect(self, function: _c.Callable[..., _Any], flags: _b.int = 0) -> None: ..."
    ],
}
"""What the addon adds to a class, or has in place of the engine's method."""
_RESULTS = {
    **{name: f"_b.{name}" for name in ("bool", "int", "float")},
    "String": "_b.str",
    "Array": "_b.list[_Any]",
    "Dictionary": "_b.dict[_Any, _Any]",
    "PackedByteArray": "_b.bytes",
}
_PARAMETERS = {
    **dict.fromkeys(("StringName", "NodePath"), "_b.str"),
    "Array": "_c.Sequence[_Any]",
    "Dictionary": "_c.Mapping[_Any, _Any]",
    "Callable": "_c.Callable[..., _Any]",
    "PackedByteArray": "_b.bytes | _b.bytearray",
    **{f"Vector{size}": f"Vector{size} | Vector{size}i" for size in (2, 3, 4)},
}
_ITEMS = {
    **{f"Packed{name}Array": "_b.int" for name in ("Int32", "Int64")},
    **{f"Packed{name}Array": "_b.float" for name in ("Float32", "Float64")},
    **{f"Packed{name}Array": name for name in ("Vector2", "Vector3", "Vector4", "Color")},
    "PackedStringArray": "_b.str",
}
_BASES = {
    **dict.fromkeys(("String", "StringName", "NodePath"), "_b.str"),
    **{name: f"_b.list[{item}]" for name, item in _ITEMS.items()},
    **{name: _RESULTS[name] for name in ("Array", "Dictionary")},
    "PackedByteArray": "_b.bytearray",
}
# What these really are is known only at run time, as with `get_node`. GDScript lets them pass too.
_UNKNOWN = ("Variant", "Object", "Node", "Resource")
_OPERATORS = {
    **{"+": "add", "-": "sub", "*": "mul", "/": "truediv", "%": "mod"},
    **{"unary-": "neg", "unary+": "pos", "<": "lt"},
}


def stubs(api: Entry) -> str:
    """Return the text of `godot.pyi`."""
    return "\n".join(_Writer(api).lines()) + "\n"


class _Writer:
    def __init__(self, api: Entry) -> None:
        self._api = api
        self._singletons = {entry["name"] for entry in api["singletons"]}
        # Scripts never run in the editor, and its classes would only slow the type checker.
        self._classes = {c["name"]: c for c in api["classes"] if c["api_type"] != "editor"}

    def lines(self) -> Iterator[str]:
        yield _HEAD
        for enum in self._api["global_enums"]:
            yield from _enum(enum, "_b.int")
        for function in self._api["utility_functions"]:
            yield self._function(function["name"], function, [])
        for entry in self._api["builtin_classes"]:
            if entry["name"][0].isupper() and entry["name"] != "Nil":
                yield from self._value_type(entry)
        for entry in self._classes.values():
            yield from self._class(entry)

    def _class(self, entry: Entry) -> Iterator[str]:
        name = entry["name"]
        body = [*self._constants(entry), *self._methods(entry.get("methods", ()))]
        body += [f"{signal['name']}: Signal" for signal in entry.get("signals", ())]
        getters = {method["name"]: _returned(method) for method in entry.get("methods", ())}
        for member in entry.get("properties", ()):
            if member["name"].isidentifier() and member["name"] not in getters:
                kind = getters.get(member.get("getter")) or member["type"]
                body += self._property(member["name"], kind)
        yield from _block(self._class_name(name), self._class_name(entry.get("inherits", "")), body)
        if name in self._singletons:
            yield f"{name}: _{name}"

    def _property(self, name: str, kind: str) -> list[str]:
        read, written = self._result(kind), self._parameter(kind)
        if read == written:
            return [f"{_identifier(name)}: {read}"]
        return [
            *("@_b.property", f"def {_identifier(name)}(self) -> {read}: ..."),
            f"@{_identifier(name)}.setter",
            f"def {_identifier(name)}(self, value: {written}) -> None: ...",
        ]

    def _value_type(self, entry: Entry) -> Iterator[str]:
        name, base = entry["name"], _BASES.get(entry["name"], "")
        python: Any = containers.TYPES.get(name, object)
        inherited = {key for cls in python.__mro__ for key in vars(cls)} if base else set()
        own = {"push_back", "size"}
        methods = [m for m in entry.get("methods", ()) if m["name"] not in inherited - own]
        body = [*self._constants(entry), *self._methods(methods)]
        if not base:
            body += _overloads(self._constructors(entry)) + self._operators(entry)
        if name in geometry.TYPES:
            base = f"_b.tuple[{', '.join(self._result(t.__name__) for t in python._types)}]"
            members = {member["name"]: self._result(member["type"]) for member in entry["members"]}
            for member, kind in members.items():
                body += ["@_b.property", f"def {member}(self) -> {kind}: ..."]
            keywords = ", ".join(f"{member}: {kind} = ..." for member, kind in members.items())
            body += [f"def replace(self, *, {keywords}) -> _Self: ..."]
            body += [f"def __{f}__(self) -> _Self: ..." for f in ("abs", "round") if _has(entry, f)]
        yield from _block(name, base, body)

    def _constructors(self, entry: Entry) -> list[str]:
        constructors = list(entry["constructors"])
        if cls := geometry.TYPES.get(entry["name"]):  # any of the components, by name too
            fields = zip(cls._fields, cls._types, strict=True)
            parts = [{"name": n, "type": t.__name__, "default_value": ""} for n, t in fields]
            constructors.append({"arguments": parts})
        return [self._function("__new__", each, ["cls"], "_Self") for each in constructors]

    def _operators(self, entry: Entry) -> list[str]:
        found: dict[str, list[str]] = {}
        for each in entry["operators"]:
            if word := _OPERATORS.get(each["name"]):
                right = each.get("right_type")
                operand = f", other: {self._result(right)}, /" if right else ""
                text = f"(self{operand}) -> {self._result(each['return_type'])}: ..."
                reflected = (
                    word == "mul" and right in ("int", "float") and _scales(self._api, entry)
                )
                for method in (word, "rmul")[: 1 + reflected]:
                    found.setdefault(method, []).append(f"def __{method}__{text}")
        found.pop("lt" if entry["name"] in geometry.TYPES else "", None)  # a tuple has its own
        return [line for variants in found.values() for line in _overloads(variants)]

    def _constants(self, entry: Entry) -> Iterator[str]:
        for constant in entry.get("constants", ()):
            yield f"{constant['name']}: _ClassVar[{self._result(constant.get('type', 'int'))}]"
        for enum in entry.get("enums", ()):
            yield from _enum(enum, "_ClassVar[_b.int]")

    def _methods(self, methods: Iterable[Entry]) -> Iterator[str]:
        for method in methods:
            if method.get("is_virtual"):  # A script's own signature is its own affair.
                yield f"def {method['name']}(self, *arguments: _Any, **keywords: _Any) -> _Any: ..."
            elif method["is_static"]:
                yield from ("@_b.staticmethod", self._function(method["name"], method, []))
            else:
                yield self._function(method["name"], method, ["self"])

    def _function(self, name: str, entry: Entry, first: list[str], result: str = "") -> str:
        arguments = entry.get("arguments", [])
        if entry.get("is_vararg") and not first:  # The "arg1" of `print` is only for show.
            arguments = []
        parameters = [
            f"{_identifier(each['name'])}: {self._parameter(each['type'])}"
            + (" = ..." if "default_value" in each else "")
            for each in arguments
        ]
        parameters += ["*arguments: _Any"] if entry.get("is_vararg") else []
        result = result or (self._result(_returned(entry)) if _returned(entry) else "None")
        return f"def {_identifier(name)}({', '.join(first + parameters)}) -> {result}: ..."

    def _class_name(self, name: str) -> str:
        """A singleton's name stands for the object, so its class goes by another."""
        return f"_{name}" if name in self._singletons else name

    def _result(self, kind: str) -> str:
        family, _, inner = kind.partition("::")
        if family == "typedarray":
            return f"_b.list[{self._result(inner)}]"
        if inner:
            return _RESULTS["Dictionary" if family == "typeddictionary" else "int"]
        if kind in _RESULTS:
            return _RESULTS[kind]
        is_known = kind in self._classes or kind in (*containers.TYPES, "RID", "Callable", "Signal")
        return self._class_name(kind) if is_known and kind not in _UNKNOWN else "_Any"

    def _parameter(self, kind: str) -> str:
        if kind in self._classes:
            return f"{self._class_name(kind)} | None"
        if kind in _ITEMS:
            return f"_c.Sequence[{_ITEMS[kind]}]"
        if kind.startswith("typedarray::"):
            return f"_c.Sequence[{self._result(kind.partition('::')[2])}]"
        return "_Any" if kind == "Signal" else _PARAMETERS.get(kind) or self._result(kind)


def _identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) or name in ("self", "cls") else name


def _returned(function: Entry) -> str:
    return str(function.get("return_type") or function.get("return_value", {}).get("type", ""))


def _has(entry: Entry, method: str) -> bool:
    return any(each["name"] == method for each in entry["methods"])


def _scales(api: Entry, entry: Entry) -> bool:
    """Whether a number may stand on the left of `*`."""
    (number,) = (each for each in api["builtin_classes"] if each["name"] == "float")
    return any(
        (o["name"], o.get("right_type")) == ("*", entry["name"]) for o in number["operators"]
    )


def _enum(enum: Entry, constant: str) -> Iterator[str]:
    """An enum's members are also plain constants of whatever holds it."""
    yield from (f"{value['name']}: {constant}" for value in enum["values"])
    if "." not in enum["name"]:
        base = "_e.IntFlag" if enum.get("is_bitfield") else "_e.IntEnum"
        yield from _block(
            enum["name"], base, [f"{v['name']} = {v['value']}" for v in enum["values"]]
        )


def _overloads(variants: list[str]) -> list[str]:
    return variants if len(variants) < 2 else [x for each in variants for x in ("@_overload", each)]


def _block(name: str, base: str, body: list[str]) -> Iterator[str]:
    yield f"class {name}({base}):"
    extra = _EXTRA.get(name, [])
    replaced = tuple(line.partition("(")[0] + "(" for line in extra if line.startswith("def "))
    kept = [line for line in body if not line.startswith(replaced)]
    yield from (f"    {line}" for line in kept + extra or ["..."])
