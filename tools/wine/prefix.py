"""A Wine prefix with a Windows Python in it, and wheels for that Python to install."""

import os
import select
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement

from goblin_bluff.terminal.console import step
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.cache import building
from goblin_bluff.toolchain.process import output_of

FILES = Path(__file__).with_name("files")
PYTHON_VERSION = "3.13"
_LIBRARIES = ("ffi", "bz2", "crypto", "ssl", "lzma", "expat", "mpdec", "sqlite3", "zlib", "zstd")
_NOT_FOR_WINDOWS = ("PYTHON", "PIP_", "XDG_", "GOBLIN_BLUFF_CACHE", "VIRTUAL_ENV")
_WINDOWS_SETTINGS = {
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
    "CC": r"C:\Compiler\cc.bat",
    "GOBLIN_BLUFF_GODOT_MIRROR": "file:///C:/no-releases",
    "GOBLIN_BLUFF_LISTEN": "127.0.0.1",
}
# Wine's desktop is started first. Left to start by itself, it would inherit the pipe of whichever
# program first needs it, and that program's parent would wait for ever for the pipe to close.
_STARTER = """
import ctypes, subprocess, sys
ctypes.windll.user32.GetDesktopWindow()
sys.exit(subprocess.call(sys.argv[1:]))
"""


def compile_library(source: Path, library: Path) -> None:
    """Cross-compile one C file into a DLL."""
    output_of("x86_64-w64-mingw32-gcc", "-shared", "-O2", "-o", library, source, "-luser32")


@dataclass(frozen=True)
class Prefix:
    """The folder that Wine takes for a Windows machine."""

    folder: Path

    @property
    def drive(self) -> Path:
        return self.folder / "drive_c"

    @property
    def engine(self) -> Path:
        return self.drive / "Godot/godot.exe"

    def make(self, pins: Path) -> None:
        """Do whichever steps are still to do."""
        if not (self.drive / "Python").is_dir():
            with step("Making a Wine prefix"):
                self._boot()
            with step(f"Fetching Python {PYTHON_VERSION} for Windows"):
                self._install_python()
        fetched_for = self.drive / "wheels" / pins.name
        if not fetched_for.is_file() or fetched_for.read_bytes() != pins.read_bytes():
            with step("Fetching wheels for Windows"):
                _fetch_wheels(pins, fetched_for.parent)
            shutil.copy(pins, fetched_for)

    def run(self, command: list[str], folder: Path) -> int:
        """Run a Windows command in `folder`, pass on what it prints, and return its status."""
        # Under Wine 8, Python starts only if all of its standard streams are pipes.
        with subprocess.Popen(
            ["wine", r"C:\Python\python.exe", "-c", _STARTER, *command],
            cwd=folder,
            env=self._environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as wine:
            assert wine.stdin
            assert wine.stdout
            wine.stdin.close()
            # Wine's desktop holds the pipe open for as long as any other command runs.
            while wine.poll() is None:
                _pass_on(wine.stdout.fileno())
            _pass_on(wine.stdout.fileno())
        return wine.returncode

    def _environment(self) -> dict[str, str]:
        kept = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_FOR_WINDOWS)}
        wine = {
            "WINEPREFIX": str(self.folder),
            "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8",
            "GODOT": r"C:\Godot\godot.exe" if self.engine.is_file() else "",
        }
        return kept | wine | _WINDOWS_SETTINGS

    def _boot(self) -> None:
        no_crash_dialog = r"HKCU\Software\Wine\WineDbg /v ShowCrashDialog /t REG_DWORD /d 0 /f"
        for command in (
            "wineboot --init",
            "wine winecfg -v win10",
            f"wine reg add {no_crash_dialog}",
            "wineserver --wait",
        ):
            output_of(*command.split(), env=self._environment())

    def _install_python(self) -> None:
        """Lay conda-forge's Python out as python.org's is, which is the one that players have."""
        if not shutil.which("micromamba"):
            raise CommandError("missing: micromamba, which fetches Python for Windows")
        with tempfile.TemporaryDirectory() as scratch, building(self.drive / "Python") as home:
            conda = Path(scratch, "python")
            output_of(
                *("micromamba", "create", "--yes", "--root-prefix", scratch, "--prefix", conda),
                *("--platform=win-64", "--override-channels", "--channel=conda-forge"),
                f"python={PYTHON_VERSION}",
            )
            for part in ("DLLs", "Lib"):
                shutil.copytree(conda / part, home / part)
            for pattern in ("python*.exe", "python*.dll", "vcruntime140*.dll", "**/zlib.dll"):
                for file in conda.glob(pattern):
                    shutil.copy(file, home)
            for file in conda.glob("Library/bin/*.dll"):
                if any(name in file.name for name in _LIBRARIES):
                    shutil.copy(file, home / "DLLs")
            shutil.copy(conda / "LICENSE_PYTHON.txt", home / "LICENSE.txt")
            self._make_up_for_wine_8(home, conda)

    def _make_up_for_wine_8(self, home: Path, conda: Path) -> None:
        # It lacks CopyFile2 and the WMI calls that Python makes.
        copying = home / "Lib/shutil.py"
        test = b'hasattr(_winapi, "CopyFile2")'
        copying.write_bytes(copying.read_bytes().replace(test, b"False"))
        (home / "DLLs/_wmi.pyd").unlink(missing_ok=True)
        # Its C runtime lacks functions that numpy calls.
        system32 = self.drive / "windows/system32"
        (system32 / "ucrtbase.dll").unlink()
        shutil.copy(conda / "ucrtbase.dll", system32)
        compile_library(FILES / "bcryptprimitives.c", system32 / "bcryptprimitives.dll")


def _pass_on(pipe: int) -> None:
    """Print what comes down `pipe` until it pauses or ends."""
    while select.select([pipe], [], [], 0.2)[0] and (printed := os.read(pipe, 4096)):
        sys.stdout.buffer.write(printed)
        sys.stdout.flush()


def _fetch_wheels(pins: Path, folder: Path) -> None:
    """pip would judge each pin's marker by this Python, so they are judged here."""
    listed = [Requirement(line) for line in pins.read_text().splitlines() if line[0] != "#"]
    wanted = [
        f"{pin.name}{pin.specifier}"
        for pin in listed
        if pin.name != "patchelf"
        and (not pin.marker or pin.marker.evaluate({"python_version": PYTHON_VERSION}))
    ]
    output_of(
        *(sys.executable, "-m", "pip", "download", "--dest", folder, "--no-deps"),
        *("--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"),
        *(*wanted, "editables", "setuptools"),
    )
