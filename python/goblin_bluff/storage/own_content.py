"""The folder of the player's own rulesets, modifiers and personalities."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from goblin_bluff.content import Library
from goblin_bluff.content.folder import content_files
from goblin_bluff.content.library import BUILT_IN
from goblin_bluff.storage import layout
from goblin_bluff.storage.disk import write_atomically
from goblin_bluff.storage.files import Notice, data_folder

EXAMPLES: Final = "_examples"

_TOLD: Final = 2
_LEFT_OUT: Final = "One of your files is left out. {problem}"
_MORE: Final = "More of your files are left out ({count}). The check command lists them."


def own_library() -> Library:
    """The game's content together with the player's."""
    return Library(data_folder() / layout.CONTENT)


def notices(problems: Sequence[str]) -> list[Notice]:
    """What to tell the player of a library's problems, without filling the screen."""
    told = [Notice(_LEFT_OUT, {"problem": problem}) for problem in problems[:_TOLD]]
    if untold := problems[_TOLD:]:
        told.append(Notice(_MORE, {"count": str(len(untold))}))
    return told


def prepare(folder: Path) -> None:
    """Make the folder, with copies of the game's files to start from. Raises ``OSError``."""
    for source in content_files(BUILT_IN):
        copy = folder / EXAMPLES / source.parent.name / f"my_{source.name}"
        if not copy.exists():
            write_atomically(copy, source.read_bytes())
