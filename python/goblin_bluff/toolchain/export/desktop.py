"""The game's entry in a Linux desktop's menu of applications."""

import re
import shutil
from pathlib import Path

import platformdirs

from goblin_bluff.terminal.errors import CommandError

_NAME = "goblin-bluff"
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Goblin Bluff
Comment=A card game of crowns and lying
Exec={program}
Icon={icon}
Terminal=false
Categories=Game;CardGame;
StartupWMClass=Goblin Bluff
"""


def add_entry_and_icon(root: Path, folder: Path) -> None:
    """Put the entry and icon into an export, in the form that a distribution would install."""
    shutil.copy(root / "assets/icon.svg", folder / f"{_NAME}.svg")
    (folder / f"{_NAME}.desktop").write_text(_ENTRY.format(program=_NAME, icon=_NAME))


def install_entry(folder: Path) -> Path:
    """Add the export in `folder` to this user's menu, and return the file that does so."""
    if re.search(r"[\x00-\x1f]", str(folder)):
        raise CommandError(f"a menu entry cannot name {str(folder)!r}: rename that folder")
    entry = platformdirs.user_data_path() / "applications" / f"{_NAME}.desktop"
    entry.parent.mkdir(parents=True, exist_ok=True)
    program = re.sub(r'(["`$\\])', r"\\\1", str(folder / _NAME)).replace("%", "%%")
    text = _ENTRY.format(program=f'"{program}"', icon=folder / f"{_NAME}.svg")
    entry.write_text(text.replace("\\", "\\\\"), encoding="utf-8")  # Values are unescaped first.
    return entry
