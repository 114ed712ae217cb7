"""Finds the shown text in each kind of source file.

Text often reaches a Label by way of a constant, far from any `tr()`. So besides what is marked,
every literal that reads like words is taken: a spare message costs less than a missing one.
"""

import ast
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml


class Message(NamedTuple):
    text: str
    plural: str = ""


_STRING = r'"(?:\\.|[^"\\])*"'
_LITERAL = rf'"""[\s\S]*?"""|{_STRING}|' + r"'(?:\\.|[^'\\\n])*'"
_TOKEN = re.compile(rf"#.*|(?P<name>[&^$%]|\br|)(?P<literal>{_LITERAL})")
_PLURAL = re.compile(rf"\b(?:tr_n|translate_plural)\(\s*({_STRING}),\s*({_STRING})")
_MARKED = re.compile(r"\b(?:a?tr|translate)\(\s*$")
_NOT_SHOWN = re.compile(
    r"(?:push_\w+|print\w*|assert|\w+_node(?:_or_null)?|find_child\w*|@export_\w+)\([^()]*$"
)
_PROPERTY = re.compile(rf"^([\w/]+) = ((?:{_STRING}|[^\n\"]|\n(?![\w/]+ = |\[))*)", re.MULTILINE)
_FOR_DESIGNERS = ("editor_description", "resource_name", "code", "tracks/")
_WORDS = re.compile(r"[A-Z]\S*[A-Za-z]|[A-Za-z][,.:!?]? \S|\S [A-Za-z]{2}|[a-z][.!?…]$")
_CONTENT_KEYS = ("name", "description", "epithet")


def _reads_like_words(text: str) -> bool:
    return bool(_WORDS.search(text)) and not re.match(r"res://|uid://|\w+(/\w*)+$|[A-Z_]+_", text)


def _unquote(literal: str) -> str:
    return str(ast.literal_eval(literal.replace("\n", "\\n")))


def in_script(source: str) -> Iterator[Message]:
    """The messages of a GDScript."""
    counted = [Message(*map(_unquote, forms)) for forms in _PLURAL.findall(source)]
    yield from counted
    for token in _TOKEN.finditer(source):
        if not token["literal"] or token["name"]:
            continue
        text = _unquote(token["literal"])
        before = source[max(0, token.start() - 80) : token.start()]
        shown = _MARKED.search(before) or (
            _reads_like_words(text) and not _NOT_SHOWN.search(before)
        )
        if text and shown and not any(text in forms for forms in counted):
            yield Message(text)


def in_scene(source: str) -> Iterator[Message]:
    """The messages of a scene or a resource, such as a King's lines."""
    for key, value in _PROPERTY.findall(source):
        if key.startswith(_FOR_DESIGNERS) and "/keys" not in key:
            continue
        for mark, literal in re.findall(rf"(&|Resource\(|NodePath\()?({_STRING})", value):
            text = _unquote(literal)
            worded = key.endswith("text") and re.search("[a-z]", text)
            if not mark and (worded or _reads_like_words(text)):
                yield Message(text)


def in_python(source: str) -> Iterator[Message]:
    """Notices, refusals and titles. An f-string cannot be looked up, so it is passed over."""
    stack: list[ast.AST] = [ast.parse(source)]
    while stack:
        match node := stack.pop():
            case ast.Expr(value=ast.Constant()) | ast.JoinedStr():
                continue
            case ast.Assign(targets=[ast.Name(id="__all__")]):
                continue
            case ast.Constant(value=str(text)) if re.match("[A-Z{]", text):
                if _reads_like_words(text):
                    yield Message(text)
        stack.extend(reversed(list(ast.iter_child_nodes(node))))


def in_yaml(source: str) -> Iterator[Message]:
    """Names and descriptions of content, and any other text that reads like words."""

    def walk(node: object, key: object = None) -> Iterator[Message]:
        if isinstance(node, dict | list):
            for name, child in node.items() if isinstance(node, dict) else enumerate(node):
                yield from walk(child, name)
        elif isinstance(node, str) and (key in _CONTENT_KEYS or _reads_like_words(node)):
            yield Message(node)

    return walk(yaml.safe_load(source))


_READERS: dict[str, Callable[[str], Iterator[Message]]] = {
    "scenes/**/*.gd": in_script,
    "scenes/**/*.tscn": in_scene,
    "scenes/**/*.tres": in_scene,
    "python/**/*.py": in_python,
    "python/**/*.yaml": in_yaml,
}
_NOT_THE_GAME = (
    *(
        f"python/goblin_bluff/{part}/"
        for part in ("benchmarks", "cli", "terminal", "toolchain", "web")
    ),
    "scenes/demo/",
)


def messages(root: Path) -> dict[Message, list[str]]:
    """Every message of the project at ``root``, with the files that it is in."""
    found: dict[Message, list[str]] = {}
    for pattern, read in _READERS.items():
        for path in sorted(root.glob(pattern)):
            name = path.relative_to(root).as_posix()
            if not name.startswith(_NOT_THE_GAME):
                for message in dict.fromkeys(read(path.read_text(encoding="utf-8"))):
                    found.setdefault(message, []).append(name)
    # gettext allows one entry for a text, and the counted one serves both uses.
    counted = {message.text for message in found if message.plural}
    return {m: files for m, files in found.items() if m.plural or m.text not in counted}
