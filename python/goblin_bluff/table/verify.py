"""Compares a replayed match with the events that its record holds."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

import msgspec
from msgspec import Struct

from goblin_bluff.game import Fact


def as_stored(value: object) -> Any:
    """``value`` as JSON would give it back, so that stored and fresh data compare equal."""
    return msgspec.json.decode(msgspec.json.encode(value))


def first_difference(replayed: Sequence[Fact], stored: list[Any]) -> int | None:
    """The index of the first stored fact that the replay does not bear out, if there is one.

    A stored event may lack a field that was added after it was written. Such a field has a
    default, and no earlier event of the same type in the record has it. Anything else that is
    missing, added or changed is a difference.
    """
    if as_stored(replayed) == stored:
        return None
    comparison = _Comparison()
    pairs = enumerate(zip_longest(replayed, stored))
    return next((n for n, (fact, kept) in pairs if not comparison.same_fact(fact, kept)), None)


@cache
def _required(kind: type[Struct]) -> frozenset[str]:
    """The keys that every stored ``kind`` has had: its tag, and the fields with no default."""
    names = [field.name for field in msgspec.structs.fields(kind) if field.required]
    return frozenset(filter(None, [*names, kind.__struct_config__.tag_field]))


class _Comparison:
    def __init__(self) -> None:
        self._keys_seen: dict[type[Struct], frozenset[str]] = {}

    def same_fact(self, fact: Fact | None, stored: object) -> bool:
        if fact is None or not isinstance(stored, dict) or stored.keys() != as_stored(fact).keys():
            return False
        return all(self._same(getattr(fact, key), value) for key, value in stored.items())

    def _same(self, fresh: object, stored: object) -> bool:
        if isinstance(fresh, Struct) and not fresh.__struct_config__.omit_defaults:
            return isinstance(stored, dict) and self._same_struct(fresh, stored)
        if isinstance(fresh, tuple | list) and isinstance(stored, list):
            return len(fresh) == len(stored) and all(map(self._same, fresh, stored))
        return bool(as_stored(fresh) == stored)

    def _same_struct(self, fresh: Struct, stored: dict[str, object]) -> bool:
        kind, config = type(fresh), fresh.__struct_config__
        fields = msgspec.structs.asdict(fresh)
        if config.tag_field:
            fields[config.tag_field] = config.tag
        if not self._keys_seen.get(kind, _required(kind)) <= stored.keys() <= fields.keys():
            return False
        self._keys_seen[kind] = frozenset(stored)
        return all(self._same(fields[key], value) for key, value in stored.items())
