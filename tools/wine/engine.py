"""Godot for Windows, cross-compiled from Debian's source, with only what the game uses."""

import getpass
import os
import shutil
import subprocess
from pathlib import Path

from goblin_bluff.terminal.console import say
from goblin_bluff.terminal.errors import CommandError
from tools.wine import source
from tools.wine.prefix import Prefix

_LEFT_OUT = ("vulkan", "d3d12", "accesskit", "sdl", "builtin_certs", "builtin_pcre2_with_jit")
_MODULES = ("gdscript", "freetype", "text_server_fb", "svg", "ogg", "vorbis", "webp", "regex")
_ONLY_FOR_THE_EDITOR = ("3d", "physics_2d", "physics_3d", "navigation_2d", "navigation_3d", "xr")


def install(work: Path, prefix: Prefix) -> None:
    """Put the editor and the export template into `prefix`, compiling whichever is missing."""
    godot = work / "godot"
    if not godot.is_dir():
        source.fetch(godot, work / "apt")
    roaming = prefix.drive / "users" / getpass.getuser() / "AppData/Roaming"
    templates = roaming / "Godot/export_templates" / source.version(godot)
    places = {"editor": prefix.engine, "template_release": templates / "windows_release_x86_64.exe"}
    for target, place in places.items():
        built = godot / f"bin/godot.windows.{target}.x86_64.exe"
        if not built.is_file():
            _compile(godot, target)
        if not place.is_file() or place.stat().st_mtime != built.stat().st_mtime:
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(built, place)


def options(target: str) -> list[str]:
    """What scons is given. Nothing is optimised, which would take several times as long."""
    chosen = ["platform=windows", "arch=x86_64", f"target={target}", "optimize=none"]
    chosen += ["scu_build=yes", "warnings=no", "modules_enabled_by_default=no"]
    chosen += [f"{part}=no" for part in _LEFT_OUT]
    chosen += [f"module_{module}_enabled=yes" for module in _MODULES]
    if target != "editor":
        chosen += ["linkflags=-fuse-ld=lld"]
        chosen += [f"disable_{part}=yes" for part in _ONLY_FOR_THE_EDITOR]
    return chosen


def _compile(godot: Path, target: str) -> None:
    say(f"Compiling Godot's {target}: about half an hour on two cores. It resumes if interrupted.")
    scons = ["scons", "-C", str(godot), f"-j{os.cpu_count()}", *options(target)]
    if subprocess.run(scons).returncode:
        raise CommandError(f"Godot's {target} did not compile, for the reason above")
