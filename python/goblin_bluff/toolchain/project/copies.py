"""Files that were copied outside the editor, and so carry their original's id.

Godot only warns of these, at every start, and may then take one file for the other.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

_SCENES = {".tscn", ".tres"}
# The id that a file gives to itself: all of a .uid, a line of a .import, a scene's header.
_OWN_ID = re.compile(rb'^(\[gd_\w+ [^\n]*?)?(?: ?uid=")?(uid://\w+)"?', re.MULTILINE)


def separate_copies(root: Path, files: Iterable[Path]) -> None:
    """Take the id from each copy, so that the import gives it a new one.

    A copied scene is also pointed at the files that were copied with it.
    """
    holders: dict[bytes, list[Path]] = defaultdict(list)
    for file in files:
        is_holder = file.suffix in _SCENES | {".import", ".uid"}
        if is_holder and (found := _OWN_ID.search(file.read_bytes())):
            holders[found[2]].append(file)

    cache = root / ".godot/uid_cache.bin"
    known = cache.read_bytes() if cache.exists() else b""

    def seniority(file: Path) -> tuple[bool, int]:
        return _address(root, file) not in known, file.stat().st_ctime_ns

    moves: dict[Path, Path] = {}
    for sharers in holders.values():
        original, *copies = sorted(sharers, key=seniority)
        moves |= dict.fromkeys(copies, original)
    for copy in moves:
        if copy.suffix in _SCENES:
            _repoint(root, copy, moves)
    for copy in moves:
        if copy.suffix == ".uid":
            copy.unlink()
        else:
            copy.write_bytes(_OWN_ID.sub(rb"\1", copy.read_bytes(), count=1))


def _address(root: Path, holder: Path) -> bytes:
    """The `res://` path of the resource whose id is in `holder`."""
    resource = holder if holder.suffix in _SCENES else holder.with_suffix("")
    return f"res://{resource.relative_to(root).as_posix()}".encode()


def _repoint(root: Path, scene: Path, moves: dict[Path, Path]) -> None:
    text = scene.read_bytes()
    for copy, original in moves.items():
        if scene.parent in copy.parents:
            reference = rb'(?: uid="[^"]*")? path="%s"' % re.escape(_address(root, original))
            text = re.sub(reference, b' path="%s"' % _address(root, copy), text)
    scene.write_bytes(text)
