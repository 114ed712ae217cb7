"""Turns a parsed document into a Struct, led by the Struct's own types and limits.

A refusal names the key and says what it may be, so a new field needs no code here.
"""

import re
import unicodedata
from functools import cache
from typing import Annotated, Any, Final, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct, inspect

from goblin_bluff import plaintext
from goblin_bluff.content.document import Node
from goblin_bluff.content.entry import ContentError
from goblin_bluff.plaintext import excerpt, find, suggestion

S = TypeVar("S", bound=Struct)

_NUMBER: Final = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)


def build(kind: type[S], node: Node, path: str = "") -> S:
    """``node`` as a ``kind``. ``path`` is the keys that lead to it, each with its dot."""
    fields = _fields(kind)
    if not isinstance(node, dict):
        raise ContentError(f"{path[:-1]}: must hold keys, such as {next(iter(fields))}.")
    values = {}
    for key, value in node.items():
        name = find(key, fields)
        if name is None:
            advice = suggestion(key, fields) or f" The keys are {', '.join(fields)}."
            raise ContentError(f"{path}{excerpt(key)}: there is no such key.{advice}")
        if value is not None:
            values[name] = _value(fields[name][0], fields[name][1].type, value, path + name)
    for name, (_, field) in fields.items():
        if field.required and name not in values:
            raise ContentError(f"{path}{name}: is missing; it must be {_allowed(field.type)}.")
    try:
        return kind(**values)
    except ValueError as error:
        raise ContentError(f"{path}{error}.") from None


def number(text: str) -> int | float:
    """The decimal number that ``text`` spells, or a ``ValueError``."""
    text = unicodedata.normalize("NFKC", text).strip().replace("\N{MINUS SIGN}", "-")
    if not _NUMBER.fullmatch(text):
        raise ValueError("not a number")
    value = float(text)
    return int(value) if value.is_integer() else value


@cache
def _fields(kind: type[Struct]) -> dict[str, tuple[Any, inspect.Field]]:
    """Each field's annotation, and msgspec's account of it."""
    about = inspect.type_info(kind)
    assert isinstance(about, inspect.StructType)
    pairs = zip(msgspec.structs.fields(kind), about.fields, strict=True)
    return {field.name: (declared.type, field) for declared, field in pairs}


def _value(annotation: Any, about: inspect.Type, node: Node, path: str) -> object:
    if isinstance(about, inspect.Metadata):
        about = about.type
    if isinstance(about, inspect.UnionType):  # An optional key, which here is given.
        about = about.types[0]
    if isinstance(about, inspect.VarTupleType):
        return _list(annotation, about, node, path)
    if isinstance(about, inspect.StructType):
        return build(about.cls, node, f"{path}.")
    try:
        return msgspec.convert(_scalar(about, node) if isinstance(node, str) else node, annotation)
    except (ValueError, msgspec.ValidationError):
        given = f'"{excerpt(node)}"' if isinstance(node, str) else "a list or a section"
        near = ""
        if isinstance(about, inspect.LiteralType) and isinstance(node, str):
            near = suggestion(node, map(str, about.values))
        raise ContentError(f"{path}: must be {_allowed(about)}, not {given}.{near}") from None


def _list(annotation: Any, about: inspect.VarTupleType, node: Node, path: str) -> object:
    """A list's items, numbered from 1 in any message. A lone item needs no dash."""
    items = node if isinstance(node, list) else [node]
    if not (about.min_length or 0) <= len(items) <= (about.max_length or len(items)):
        raise ContentError(f"{path}: must be {_allowed(about)}, not of {len(items)}.")
    bare = get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation
    kind = get_args(bare)[0], about.item_type
    return tuple(_value(*kind, item, f"{path}.{number}") for number, item in enumerate(items, 1))


def _scalar(about: inspect.Type, text: str) -> object:
    match about:
        case inspect.IntType() | inspect.FloatType():
            return number(text)
        case inspect.BoolType():
            return plaintext.SWITCH_WORDS.get(plaintext.squash(text))
        case inspect.LiteralType():
            return find(text, map(str, about.values))
    # A long description may be written over several lines.
    words = unicodedata.normalize("NFC", " ".join(text.split()))
    if not plaintext.is_one_line(words):
        raise ValueError("control codes")
    return words


def _allowed(about: inspect.Type) -> str:
    match about:
        case inspect.IntType() | inspect.FloatType():
            noun = "a whole number" if isinstance(about, inspect.IntType) else "a number"
            noun = f"a multiple of {about.multiple_of}" if about.multiple_of else noun
            bounded = about.ge is not None and about.le is not None
            return f"{noun} from {about.ge:g} to {about.le:g}" if bounded else noun
        case inspect.VarTupleType(min_length=least, max_length=most):
            return f"a list of {least or 0} to {most}"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType():
            return f"one of {', '.join(map(str, about.values))}"
        case inspect.StrType(min_length=least, max_length=int(most)):
            return f"plain text of {least or 0} to {most} characters"
    return "plain text"
