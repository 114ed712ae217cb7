"""`python -m tools.smoke ARCHIVE`: plays a match in an exported game, as a player would get it."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import typer

from goblin_bluff.toolchain.engine.log import complaints, run_logged

_PROGRAMS = {
    "linux": "goblin-bluff",
    "win32": "goblin-bluff.exe",
    "darwin": "Goblin Bluff.app/Contents/MacOS/Goblin Bluff",
}
_DEMO = ("demo", "--game", "duel", "--seed", "3")
_WINDOWED = 2  # The subsystem of a Windows program that opens no console.


def main(archive: Path) -> None:
    """Unpack ARCHIVE into a folder with a space and an accent, and see a demo to its end."""
    with tempfile.TemporaryDirectory(prefix="Mes jeux é ", ignore_cleanup_errors=True) as folder:
        program = Path(folder, "goblin-bluff", _PROGRAMS[sys.platform])
        faults: list[str] = []
        if sys.platform == "darwin":  # Python's zipfile would lose the permission to run.
            subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
            subprocess.run(["codesign", "--verify", "--strict", program.parents[2]], check=True)
        else:
            shutil.unpack_archive(archive, folder)
        if sys.platform == "win32":
            faults += windows_faults(program.read_bytes())
        if sys.platform == "linux":  # The launcher takes our commands; elsewhere it is the engine.
            arguments = [*_DEMO, "--headless"]
        else:
            arguments = ["--headless", "--fixed-fps", "10", "--", *_DEMO]
        # Started in a checkout, the engine could load that one's Python in place of its own.
        done = run_logged(program, *arguments, cwd=Path(folder))
    print(done.stdout)
    faults += complaints(done.stdout)
    if done.returncode or not re.search(r"\bwins?\b", done.stdout):
        faults.append(f"The match was not finished (status {done.returncode}).")
    sys.exit("\n".join(faults) or 0)


def windows_faults(executable: bytes) -> list[str]:
    """What a player would find amiss with the .exe itself."""
    header = int.from_bytes(executable[0x3C:0x40], "little")
    checks = {
        "It opens a console.": executable[header + 0x5C] == _WINDOWED,
        "Its version does not name the game.": "Goblin Bluff".encode("utf-16-le") in executable,
    }
    return [fault for fault, passed in checks.items() if not passed]


if __name__ == "__main__":
    typer.run(main)
