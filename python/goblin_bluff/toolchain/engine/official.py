"""Godot's official release and export templates, checked against the published SHA-512 sums."""

import os
import platform
import shutil
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from goblin_bluff.terminal.console import step
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.cache import building, locked, rename
from goblin_bluff.toolchain.engine.download import download, read_text
from goblin_bluff.toolchain.engine.find import engines_folder

VERSION = "4.6.3.stable"
_RELEASES = "https://github.com/godotengine/godot-builds/releases/download"
_PROCESSORS = {"x86_64": "x86_64", "amd64": "x86_64", "aarch64": "arm64", "arm64": "arm64"}


def processor() -> str:
    """The processor that this Python is built for, and so the engine, by Godot's name for it."""
    # Windows on Arm also runs an x64 Python, to which `platform.machine` still says ARM64.
    system, _, built_for = sysconfig.get_platform().partition("-")
    machine = built_for if system == "win" else platform.machine()
    if machine.lower() not in _PROCESSORS:
        raise CommandError(f"the game has no Godot for {machine} processors; set GODOT to your own")
    return _PROCESSORS[machine.lower()]


def build_name(system: str, cpu: str) -> str:
    """How the release's file for `system`, a `sys.platform` value, is named."""
    if system == "darwin":
        return "macos.universal"
    if system == "win32":
        return "win64.exe" if cpu == "x86_64" else "windows_arm64.exe"
    return f"linux.{cpu}"


def install(target: Path, system: str = sys.platform) -> None:
    """Put the editor into `target`, as `godot`, `godot.exe` or `Godot.app`."""
    build = build_name(system, processor())
    with _release_file(VERSION, f"{build}.zip") as archive, building(target) as draft:
        for member in archive.infolist():
            Path(archive.extract(member, draft)).chmod(_permissions(member))
        if system != "darwin":
            name = "godot.exe" if system == "win32" else "godot"
            rename(draft / f"Godot_v{_tag(VERSION)}_{build}", draft / name).chmod(0o755)


def editor_data(system: str = sys.platform) -> Path:
    """Where Godot's editor keeps its data. Only on Linux does that follow `XDG_DATA_HOME`."""
    if system == "win32":
        return Path(os.environ["APPDATA"], "Godot")
    if system == "darwin":
        return Path.home() / "Library/Application Support/Godot"
    return platformdirs.user_data_path("godot")


def export_template(version: str, name: str) -> Path:
    """The template file `name` for an engine version, in the folder where the editor keeps it.

    Godot publishes all templates as one archive of over a gigabyte; only this one is kept.
    """
    template = editor_data() / "export_templates" / version / name
    if template.is_file():
        return template
    with locked(engines_folder()), _release_file(version, "export_templates.tpz") as archive:
        if f"templates/{name}" not in archive.namelist():
            raise CommandError(f"the export templates of Godot {version} have no {name}")
        template.parent.mkdir(parents=True, exist_ok=True)
        draft = template.with_name(f"{name}.partial")
        with archive.open(f"templates/{name}") as packed, draft.open("wb") as unpacked:
            shutil.copyfileobj(packed, unpacked)
        draft.chmod(0o755)
        rename(draft, template)
    return template


@contextmanager
def _release_file(version: str, ending: str) -> Iterator[zipfile.ZipFile]:
    """Download and open one file of a release. It is deleted once it has been used."""
    releases = os.environ.get("GOBLIN_BLUFF_GODOT_MIRROR", "").strip() or _RELEASES
    release = f"{releases.rstrip('/')}/{_tag(version)}"
    name = f"Godot_v{_tag(version)}_{ending}"
    listed = (line.split() for line in read_text(f"{release}/SHA512-SUMS.txt").splitlines())
    sums = {words[1].lstrip("*"): words[0] for words in listed if len(words) == 2}
    if name not in sums:
        raise CommandError(f"{release}/SHA512-SUMS.txt has no sum for {name}")
    file = engines_folder() / "downloads" / name
    download(f"{release}/{name}", file, sums[name])
    try:
        with zipfile.ZipFile(file) as archive, step(f"Unpacking {name}"):
            yield archive
    except zipfile.BadZipFile as error:
        raise CommandError(f"{release}/{name} is not a sound zip archive: {error}") from error
    with suppress(PermissionError):  # A virus scanner has it open; it is only a cache.
        file.unlink()


def _tag(version: str) -> str:
    """The release's name: "4.6.3.stable" is published as "4.6.3-stable"."""
    return "-".join(version.rsplit(".", 1))


def _permissions(member: zipfile.ZipInfo) -> int:
    """zipfile forgets the executable bit, which the programs in Godot.app need."""
    return 0o755 if member.is_dir() or (member.external_attr >> 16) & 0o100 else 0o644
