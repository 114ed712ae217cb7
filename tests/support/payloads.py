"""Follows Python's events and views through a screen's GDScript, and checks each field it reads.

A value is a set of what an expression may be: Python annotations for plain data, a `Script` for
one of our nodes, `list[Script]` for an array of them and a `Method` for a callable. Values flow
through variables, loops, arguments, `bind`, lambdas and returns until nothing new is learnt.
"""

import functools
import re
import types
import typing
from collections import defaultdict

from lark import Token, Tree
from msgspec import Struct

from goblin_bluff.game import Event, View
from tests.support.gdscript import ROOT, Script

SAME_ITEMS = {"filter", "duplicate", "slice", "merged"}
ONE_ITEM = {"back", "front", "pop_back", "pop_front", "pick_random"}


class Method(typing.NamedTuple):
    receiver: Script
    owner: Script
    name: str


def descendants(kind):
    """Every class of the package that derives from `kind`."""
    ours = [each for each in kind.__subclasses__() if each.__module__.startswith("goblin_bluff.")]
    return [found for each in ours for found in (each, *descendants(each))]


@functools.cache
def _fields(struct):
    hints = typing.get_type_hints(struct)
    tag = {"type": str} if struct.__struct_config__.tag else {}
    return {name: hints[name] for name in struct.__struct_fields__} | tag


@functools.cache
def _alternatives(kind):
    """The types that an annotation allows, with those that derive from them."""
    origin = typing.get_origin(kind)
    if origin in (typing.Union, types.UnionType):
        return [each for member in typing.get_args(kind) for each in _alternatives(member)]
    if kind is object:  # An event or a view inside another is declared so.
        return descendants(Event) + descendants(View)
    if origin is typing.Annotated:
        return _alternatives(typing.get_args(kind)[0])
    return [kind, *descendants(kind)] if _is_struct(kind) else [kind]


def _is_struct(kind):
    return isinstance(kind, type) and issubclass(kind, Struct)


def _items(value):
    """What indexing or looping over `value` gives."""
    found = set()
    for kind in (each for member in value for each in _alternatives(member)):
        arguments = typing.get_args(kind)
        found.update(arguments[1:] if typing.get_origin(kind) is dict else arguments)
    return found - {Ellipsis}


class Trace:
    """What one scene's scripts read. `faults` names each read of a field that does not exist."""

    def __init__(self, sources, scene):
        self._sources = sources
        self._nodes = defaultdict(set)
        self._receivers = set()
        self._values = defaultdict(set)
        self.faults = set()
        self.screen = self._add_scene(scene)
        scripts = {path for paths in self._nodes.values() for path in paths}
        self.presenters = [self.screen] + [
            sources.script(path) for path in scripts if "extends Presenter" in sources.text(path)
        ]
        self._receivers.update(self.presenters)
        # The dialogs and rows that the screen makes from the scenes in its own folder.
        folder = scene.rpartition("/")[0]
        for file in (ROOT / folder).rglob("*.gd"):
            text = file.read_text(encoding="utf-8")
            for made in re.findall(rf'"res://({folder}/[\w/]+\.tscn)"', text):
                self._add_scene(made)

    def _add_scene(self, scene):
        nodes = list(self._sources.nodes(scene))
        for name, path in nodes:
            if path.endswith(".gd"):
                self._nodes[name].add(path)
        root = self._sources.script(nodes[0][1]) if nodes[0][1] else None
        self._receivers |= {root} - {None}
        return root

    def give(self, function, *kinds):
        """Says that the screen's and its presenters' `function` gets arguments of these `kinds`."""
        for presenter in self.presenters:
            self._call(self._method(presenter, function), [{kind} for kind in kinds])

    def hold(self, variable, kind):
        """Says that the screen's `variable` holds a `kind`."""
        self._values[self.screen, variable].add(kind)

    def run(self):
        known = None
        while known != (known := (len(self._receivers), sum(map(len, self._values.values())))):
            for receiver in list(self._receivers):
                for owner in receiver.lineage():
                    self._visit_script(receiver, owner)
        return self

    def _visit_script(self, receiver, owner):
        for name, variable in owner.variables.items():
            self._at = Method(receiver, owner, "")
            self._values[receiver, name] |= self._declared(variable)
        for name, function in owner.functions.items():
            self._at = Method(receiver, owner, name)
            self._value(function)

    def _declared(self, node):
        """The value of a declaration: its name, then perhaps a type, then perhaps an expression."""
        value = set()
        for part in node.children[1:]:
            if isinstance(part, Tree):
                value |= self._value(part)
            elif script := self._sources.named(re.sub(r"Array\[(\w+)\]", r"\1", part)):
                value.add(list[script] if "[" in part else script)
        return value

    def _variable(self, name):
        members = (each.variables for each in self._at.receiver.lineage())
        local = (self._at, name) in self._values or not any(name in each for each in members)
        return self._values[self._at if local else self._at.receiver, name]

    def _value(self, node):
        if isinstance(node, Token):
            return self._name(str(node))
        kind, parts = node.data, node.children
        if kind.startswith(("func_var_", "func_arg_")) and kind != "func_var_stmt":
            self._values[self._at, str(parts[0])] |= self._declared(node)
        elif kind in ("for_stmt", "for_stmt_typed"):
            start = 1 + (kind == "for_stmt_typed")
            typed = self._declared(Tree(kind, parts[:start]))
            self._values[self._at, str(parts[0])] |= typed | _items(self._value(parts[start]))
            self._each(parts[start + 1 :])
        elif kind == "assnmnt_expr" and isinstance(parts[0], Token):
            self._variable(str(parts[0])).update(self._value(parts[2]))
        elif kind == "return_stmt":
            self._values[self._at, "return"].update(*self._each(parts))
        elif kind in ("getattr", "getattr_call", "standalone_call", "subscr_expr"):
            return getattr(self, f"_{kind}")(*parts)
        elif kind in ("unique_node_path", "get_node"):
            name = "".join(node.scan_values(bool)).split("/")[-1].strip('%$"')
            return {self._sources.script(path) for path in self._nodes[name]}
        elif kind == "actual_type_cast":
            return self._value(parts[0]) | self._name(str(parts[-1]))
        else:
            values = self._each(parts)
            if kind in ("expr", "par_expr", "test_expr"):
                return values[0] | values[-1]
        return set()

    def _each(self, nodes):
        return [self._value(node) for node in nodes]

    def _name(self, name):
        if name == "self":
            return {self._at.receiver}
        if script := self._sources.named(name):
            return {script}
        return set(self._variable(name)) or self._method(self._at.receiver, name)

    def _method(self, receiver, name):
        if receiver in self.screen.lineage():
            receiver = self.screen
        owner = receiver.owner_of(name)
        return {Method(receiver, owner, name)} if owner else set()

    def _getattr(self, base, *names):
        value = self._value(base)
        for name in names[1::2]:
            value = self._member(value, name)
        return value

    def _subscr_expr(self, base, index):
        value = self._value(base)
        self._value(index)
        if isinstance(index, Tree) and index.data == "string":
            return self._member(value, index.children[0])
        return _items(value)

    def _member(self, value, token):
        name, found = token.strip('"'), set()
        for kind in value:
            if isinstance(kind, Script):
                receiver = self.screen if kind in self.screen.lineage() else kind
                found |= self._values[receiver, name] | self._method(receiver, name)
            elif structs := [each for each in _alternatives(kind) if _is_struct(each)]:
                holders = [each for each in structs if name in _fields(each)]
                found |= {_fields(each)[name] for each in holders}
                if not holders:
                    where = f"{self._at.owner.path}:{token.line}"
                    self.faults.add(f"{where} reads {name}, which {structs[0].__name__} lacks")
        return found

    def _standalone_call(self, name, *arguments):
        if name == "super":
            return self._call(self._inherited(self._at.name), self._each(arguments))
        return self._call(self._method(self._at.receiver, str(name)), self._each(arguments))

    def _inherited(self, name):
        parent = self._at.owner.parent
        owner = parent and parent.owner_of(name)
        return {Method(self._at.receiver, owner, name)} if owner else set()

    def _getattr_call(self, target, *arguments):
        *path, _, name = target.children
        if path == ["super"]:
            return self._call(self._inherited(str(name)), self._each(arguments))
        value = self._getattr(*path)
        first = arguments[0] if arguments and isinstance(arguments[0], Tree) else Tree("", [])
        if first.data == "lambda":
            for parameter in first.children[0].children[0].children:
                self._values[self._at, str(parameter.children[0])] |= _items(value)
        scripts = {kind for kind in value if isinstance(kind, Script)}
        if name in ("get", "has") and first.data == "string":
            # The field must exist, so a default is never used for one of these types.
            return self._member(value - scripts, first.children[0])
        given = self._each(arguments)
        if name in ("bind", "call", "call_deferred"):
            methods = {kind for kind in value if isinstance(kind, Method)}
            return self._call(methods, given, last=name == "bind")
        if scripts:
            methods = set().union(*(self._method(script, str(name)) for script in scripts))
            return scripts if name == "new" else self._call(methods, given)
        if name in ("map", "filter", "any", "all") and given:
            self._call({kind for kind in given[0] if isinstance(kind, Method)}, [_items(value)])
        return value if name in SAME_ITEMS else _items(value) if name in ONE_ITEM else set()

    def _call(self, methods, given, last=False):
        """Passes `given` as the first arguments of `methods`, or the `last`; gives their result."""
        result = set()
        for method in methods:
            header = method.owner.functions[method.name].children[0]
            names = [str(parameter.children[0]) for parameter in header.children[1].children]
            for name, value in zip(names[-len(given) :] if last else names, given, strict=False):
                self._values[method, name] |= value
                if any(_holds_fields(kind) for kind in value):
                    self._receivers.add(method.receiver)
            returned = Tree("", header.children[1:])
            result |= self._values[method, "return"] | self._declared(returned)
        return result


@functools.cache
def _holds_fields(kind):
    return kind is object or _is_struct(kind) or any(map(_holds_fields, typing.get_args(kind)))
