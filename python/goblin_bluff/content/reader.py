"""Reads one content file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final

from goblin_bluff import plaintext
from goblin_bluff.content import document, fields
from goblin_bluff.content.document import Node
from goblin_bluff.content.entry import FORMAT, VERSION, ContentError, Entry
from goblin_bluff.migration import NewerVersionError
from goblin_bluff.plaintext import excerpt, find, suggestion

MOST_BYTES: Final = 16 * 1024


def read_entry(path: Path, kinds: Mapping[str, type[Entry]]) -> Entry:
    """The entry in ``path``, of the one of ``kinds`` that its ``kind`` key names."""
    edited = not path.is_relative_to(Path(__file__).parent)  # The game's own lie beside this file.
    try:
        text = plaintext.read(path, MOST_BYTES, edited=edited)
        return parse_entry(plaintext.unfenced(text), kinds)
    except OSError as error:
        cause = f"{error.strerror or error}."
    except plaintext.NotTextError as error:
        cause = f"{error}."
    except ContentError as error:
        cause = str(error)
    raise ContentError(f"{excerpt(path.name)}: {cause}")


def parse_entry(text: str, kinds: Mapping[str, type[Entry]]) -> Entry:
    """The entry that ``text`` describes, or a ``ContentError`` with the key and the cause."""
    keys = document.parse(text)
    if keys is None:
        raise ContentError("it is empty.")
    if not isinstance(keys, dict):
        raise ContentError('it must be lines of "key: value", with a space after each colon.')
    keys = _upgraded(keys)
    given = keys.pop(find("kind", keys) or "kind", None)
    name = given if isinstance(given, str) else ""
    if (kind := find(name, kinds)) is None:
        raise ContentError(f"kind: must be one of {', '.join(kinds)}.{suggestion(name, kinds)}")
    return fields.build(kinds[kind], keys)


def _upgraded(keys: dict[str, Node]) -> dict[str, Node]:
    """Comes first, as a later version's keys and kinds are no mistakes."""
    version = keys.get(find("version", keys) or "version") or "1"
    try:
        return FORMAT.upgrade(keys, fields.number(str(version)))
    except NewerVersionError:
        cause = f"it is for a newer game; this one reads version {VERSION}"
        raise ContentError(f"version: {cause}.") from None
    except ValueError:
        return keys  # The check of each key will say what a version must be.
