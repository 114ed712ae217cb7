"""One file of an exported folder, for downloading."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from goblin_bluff.terminal.console import step
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.cache import rename

# The xz program, since Python's lzma uses one core. --x86 makes machine code pack tighter.
_XZ = ("xz", "--threads=0", "--x86", "--lzma2=preset=6,dict=32MiB")


def write_archive(folder: Path, stem: str) -> Path:
    """Pack `folder` beside itself: as `.tar.xz` on Linux, elsewhere as `.zip`."""
    linux = sys.platform == "linux"
    archive = folder.with_name(f"{stem}.tar.xz" if linux else f"{stem}.zip")
    draft = archive.with_name(f"partial-{archive.name}")
    if linux:
        system.require(system.XZ)
    try:
        with step(f"Compressing {archive.name}"):
            if linux:
                _write_tar_xz(folder, draft)
            else:
                shutil.make_archive(str(draft.with_suffix("")), "zip", folder.parent, folder.name)
        return rename(draft, archive)
    finally:
        draft.unlink(missing_ok=True)


def _write_tar_xz(folder: Path, target: Path) -> None:
    with (
        target.open("wb") as output,
        subprocess.Popen(_XZ, stdin=subprocess.PIPE, stdout=output) as xz,
        tarfile.open(fileobj=xz.stdin, mode="w|") as tar,
    ):
        tar.add(folder, folder.name, filter=_for_anyone)
    if xz.returncode:
        raise CommandError(f"xz failed with status {xz.returncode}")


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Leave out the builder's account and umask."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
