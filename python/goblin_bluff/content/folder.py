"""Finds the content files in a folder, and the id that each file's name gives it."""

import os
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Final

from goblin_bluff.content.entry import ContentError
from goblin_bluff.plaintext import excerpt

MOST_LOOKED_AT: Final = 2000
"""Names read in one folder, so that a wrong folder cannot hold up the launch."""

# Notepad adds ".txt" unasked, and Windows then hides it.
_ENDING: Final = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)


def content_files(folder: Path, *, deeper: bool = True) -> Iterator[Path]:
    """The YAML in ``folder`` and one folder down, less names that start with a dot or ``_``."""
    with os.scandir(folder) as found:
        items = sorted(islice(found, MOST_LOOKED_AT), key=lambda item: item.name)
    for item in items:
        if item.name.startswith((".", "_")):
            continue
        if _ENDING.search(item.name):
            yield Path(item)
        elif deeper and os.access(item, os.R_OK) and item.is_dir():
            yield from content_files(Path(item), deeper=False)


def id_of(path: Path) -> str:
    """The file's name without its ending, in small letters, with dashes between its words."""
    name = unicodedata.normalize("NFC", _ENDING.sub("", path.name)).lower()
    if not (words := re.findall(r"[^\W_]+", name)):
        raise ContentError(f"{excerpt(path.name)}: its name needs a letter or a digit.")
    return "-".join(words)
