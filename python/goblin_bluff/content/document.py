"""YAML as plain text, lists and dicts, within limits.

Every scalar stays text until the key that holds it is known, so a King may be called "No" or
"007". The limits are checked as the parser goes, so no file is expanded before it is refused.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Final, TypeAlias, TypeVar

import msgspec
import yaml

from goblin_bluff.content.entry import ContentError
from goblin_bluff.plaintext import excerpt, squash

T = TypeVar("T")
Node: TypeAlias = "str | list[Node] | dict[str, Node] | None"

MOST_DEPTH: Final = 6
MOST_ALIASES: Final = 16

_LOADER: Final = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING: Final = ("", "~", "null", "Null", "NULL")
_PLAIN_TAGS: Final = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")
}


def parse(text: str) -> Node:
    """The one document in ``text``, or a ``ContentError`` that names the line."""
    # No-break spaces come with text that is copied from a web page.
    text = text.replace("\xa0", " ")
    try:
        found = [node for node in _Builder(yaml.parse(text, _LOADER)) if node is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        tabs = any(row.startswith("\t") for row in text.splitlines()[line : line + 1])
        cause = "indent with spaces, not tabs" if tabs else excerpt(str(error.problem), 100)
        raise ContentError(f"line {line + 1}: this is not YAML ({cause}).") from None
    except yaml.YAMLError:
        raise ContentError("it holds a control code, which YAML does not allow.") from None
    if len(found) > 1:
        raise ContentError(f"it holds {len(found)} documents; give each a file of its own.")
    return found[0] if found else None


def load(path: Path, kind: type[T]) -> T:
    """One of the game's own files as a ``kind``. It is trusted, so no message is made friendly."""
    return msgspec.convert(parse(path.read_text("utf-8")), kind, strict=False)


def _refusal(event: yaml.Event, cause: str) -> ContentError:
    line = event.start_mark.line + 1 if event.start_mark else 1
    return ContentError(f"line {line}: {cause}.")


class _Builder:
    """Iterates over the documents that a stream of parser events describes."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str, Node] = {}
        self._aliases = 0

    def __iter__(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, 1)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
            raise _refusal(event, f"the tag {excerpt(tag)} is not allowed")
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = None if not event.style and event.value in _NOTHING else event.value
        elif depth > MOST_DEPTH:
            raise _refusal(event, f"it is nested more than {MOST_DEPTH} deep")
        elif isinstance(event, yaml.SequenceStartEvent):
            node = [self._node(item, depth + 1) for item in self._children()]
        else:
            node = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _children(self) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield event

    def _mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        seen: set[str] = set()
        for event in (children := self._children()):
            key = self._node(event, depth)
            if not isinstance(key, str):
                raise _refusal(event, "a key must be a word")
            if squash(key) in seen:
                raise _refusal(event, f"{excerpt(key)}: is given twice; keep one")
            seen.add(squash(key))
            mapping[key] = self._node(next(children), depth)
        return mapping

    def _alias(self, event: yaml.AliasEvent) -> Node:
        self._aliases += 1
        if self._aliases > MOST_ALIASES:
            raise _refusal(event, f"it has more than {MOST_ALIASES} aliases")
        if event.anchor not in self._anchors:
            raise _refusal(event, f"*{excerpt(str(event.anchor))} names nothing above it")
        return self._anchors[event.anchor]
