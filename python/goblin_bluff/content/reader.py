"""Reads one content file."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
import yaml

from goblin_bluff.content.entry import ContentError, Entry


def read_entry(path: Path, kinds: Mapping[str, type[Entry]]) -> Entry:
    """The entry in ``path``, of the one of ``kinds`` that its ``kind`` key names."""
    try:
        fields = yaml.safe_load(path.read_bytes())
        if not isinstance(fields, dict) or fields.get("kind") not in kinds:
            raise ContentError(f"{path.name}: kind: must be one of {', '.join(kinds)}")
        return msgspec.convert(fields, kinds[fields.pop("kind")])
    except (OSError, yaml.YAMLError, msgspec.ValidationError) as error:
        raise ContentError(f"{path.name}: {error}") from None
