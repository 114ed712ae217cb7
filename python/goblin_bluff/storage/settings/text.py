"""The settings as a file's text, read so that one mistake costs one setting."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from goblin_bluff.migration import Document, Format
from goblin_bluff.plaintext import excerpt, squash, unfenced
from goblin_bluff.storage import bindings, files
from goblin_bluff.storage.bindings import DEVICES
from goblin_bluff.storage.files import DamagedError
from goblin_bluff.storage.settings.values import SettingError, Settings, change, spell, spell_input

FORMAT = Format[Document]()
MOST_BYTES = 64 * 1024
MOST_PROBLEMS = 20
"""A file with more mistakes than this is not a settings file."""

_KEYS = (*Settings.__struct_fields__, "version")


@dataclass(frozen=True)
class Reading:
    """How a settings file reads: the usable settings, and a sentence for each mistake."""

    settings: Settings
    problems: tuple[str, ...] = ()


class _Pairs(tuple[tuple[str, Any], ...]):
    """A JSON object as it was written, so that a repeated key can be seen."""


def parse(text: str) -> Reading:
    """Read a settings file's text. Raises a StorageError only if none of it can be trusted."""
    pairs = _read_object(unfenced(text))
    if not isinstance(pairs, _Pairs):
        raise DamagedError("it must be a JSON object")
    for found in [_whole(value) for key, value in pairs if squash(key) == "version"]:
        document = files.upgraded(dict(pairs), found, FORMAT)
        if found != FORMAT.version:  # A present file keeps its pairs, to show any repeated key.
            pairs = _Pairs(document.items())

    settings = Settings()
    problems: list[str] = []
    for key, value in _entries(pairs, _KEYS, "setting", "", problems):
        try:
            if key in DEVICES:
                bound = _read_bindings(key, value, problems)
                settings = msgspec.structs.replace(settings, **{key: bound})
            elif key != "version":
                settings = change(settings, key, value)
        except SettingError as error:
            problems.append(str(error))
    return Reading(settings, tuple(problems))


def read(path: Path) -> Reading:
    """How ``path`` reads, without touching it. Raises a StorageError or an OSError."""
    return parse(files.read_text(path, MOST_BYTES, edited=True))


def encode(settings: Settings) -> bytes:
    """The file's contents, laid out for people to edit."""
    fields = {"version": FORMAT.version, **msgspec.structs.asdict(settings)}
    return msgspec.json.format(msgspec.json.encode(fields), indent=2) + b"\n"


def _read_object(text: str) -> object:
    """What ``text`` holds, with each object as its pairs. An empty file sets nothing.

    The game writes plain JSON, so the slow JSON5 reader sees only a file that was edited by hand.
    """
    try:
        with suppress(ValueError):
            return json.loads(text.strip() or "{}", object_pairs_hook=_Pairs)
        return _read_json5(text)
    except RecursionError:
        raise DamagedError("it is nested too deeply") from None


def _read_json5(text: str) -> object:
    import json5

    value, error, place = json5.parse(text.rstrip(), object_pairs_hook=_pairs)
    if error is None:
        return value
    if "Unexpected" not in error:
        raise DamagedError("it holds too long a number")
    line, column = text.count("\n", 0, place) + 1, place - text.rfind("\n", 0, place)
    if rest := text[place:].strip():
        cause = f"{excerpt(rest.splitlines()[0], 20)!r} was not expected; check commas and quotes"
    else:
        cause = "it ends too soon; a closing bracket or quote is missing"
    raise DamagedError(f"line {line}, column {column}: {cause}")


def _pairs(pairs: Iterable[tuple[str, Any]]) -> _Pairs:
    return _Pairs((key, _joined(item) if isinstance(item, str) else item) for key, item in pairs)


def _joined(text: str) -> str:
    """JSON escapes an emoji as two halves, which json5 leaves apart."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _whole(value: object) -> object:
    """A number that was written as "1" or 1.0, as an int."""
    try:
        return msgspec.convert(
            value.strip() if isinstance(value, str) else value, int, strict=False
        )
    except (msgspec.ValidationError, ValueError):
        return value


def _entries(
    pairs: _Pairs, known: Iterable[str], noun: str, prefix: str, problems: list[str]
) -> Iterator[tuple[str, Any]]:
    """The pairs whose key is known and given once. The others go to ``problems``."""
    given: dict[str, list[Any]] = {}
    for key, value in pairs:
        try:
            given.setdefault(spell(key, known, noun, prefix), []).append(value)
        except SettingError as error:
            problems.append(str(error))
        if len(problems) > MOST_PROBLEMS:
            raise DamagedError(f"it has over {MOST_PROBLEMS} mistakes, first {problems[0]}")
    for key, values in given.items():
        if len(values) == 1:
            yield key, values[0]
        else:
            problems.append(f"{prefix}{key}: is given {len(values)} times; keep one.")


def _read_bindings(device: str, pairs: object, problems: list[str]) -> dict[str, str]:
    if not isinstance(pairs, _Pairs):
        raise SettingError(f"{device}: must be an object from actions to {device}.")
    defaults = DEVICES[device].defaults
    given = {}
    for action, name in _entries(pairs, defaults, "action", f"{device}.", problems):
        try:
            given[action] = spell_input(device, action, name)
        except SettingError as error:
            problems.append(str(error))
    bound = DEVICES[device].completed(given)
    # Going back to a default can clash anew, but the defaults agree, so this ends.
    while clash := next(_clashes(bound, defaults), None):
        action, rival = clash
        problems.append(f"{device}.{action}: {bound[action]} is also bound to {rival}.")
        bound[action] = defaults[action]
    return bound


def _clashes(bound: bindings.Bindings, defaults: bindings.Bindings) -> Iterator[tuple[str, str]]:
    for action, name in bound.items():
        if name != defaults[action]:
            yield from ((action, rival) for rival in bindings.rivals(bound, action, name))
