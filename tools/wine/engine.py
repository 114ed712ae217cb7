"""Godot for Windows, cross-compiled from Debian's source, with only what the game uses."""

import getpass
import os
import shutil
import subprocess
from pathlib import Path

from goblin_bluff.terminal.console import say
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.cache import locked
from tools.wine import source
from tools.wine.prefix import FILES, Prefix

EDITOR, TEMPLATE = "editor", "template_release"
_LEFT_OUT = ("vulkan", "d3d12", "accesskit", "sdl", "builtin_certs", "builtin_pcre2_with_jit")
_MODULES = ("gdscript", "freetype", "text_server_fb", "svg", "ogg", "vorbis", "webp", "regex")
_FOR_THE_TESTS = ("websocket",)
_ONLY_FOR_THE_EDITOR = ("3d", "physics_2d", "physics_3d", "navigation_2d", "navigation_3d", "xr")


def compile_once(work: Path, target: str) -> None:
    """Only a compile takes this lock, so the editor can be used while the template compiles."""
    godot = work / "godot"
    if _built(godot, target).is_file():
        return
    with locked(work / "compiling"):
        if not godot.is_dir():
            source.fetch(godot, work / "apt")
        shutil.copy(FILES / "lld.sh", godot)
        say(f"Compiling Godot's {target}: half an hour on two cores. It resumes if interrupted.")
        scons = ["scons", "-C", str(godot), f"-j{os.cpu_count()}", *_options(target)]
        if subprocess.run(scons).returncode:
            raise CommandError(f"Godot's {target} did not compile, for the reason above")


def install(work: Path, prefix: Prefix) -> None:
    """Put the editor and an export template into `prefix`.

    The editor stands in for a template that is not compiled, as it too runs the .pck beside it.
    """
    godot = work / "godot"
    editor, template = _built(godot, EDITOR), _built(godot, TEMPLATE)
    roaming = prefix.drive / "users" / getpass.getuser() / "AppData/Roaming"
    templates = roaming / "Godot/export_templates" / source.version(godot)
    for built, place in (
        (editor, prefix.engine),
        (template if template.is_file() else editor, templates / "windows_release_x86_64.exe"),
    ):
        if not place.is_file() or place.stat().st_mtime != built.stat().st_mtime:
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(built, place)


def _built(godot: Path, target: str) -> Path:
    return godot / f"bin/godot.windows.{target}.x86_64.exe"


def _options(target: str) -> list[str]:
    """What scons is given. Nothing is optimised, which would take several times as long."""
    chosen = ["platform=windows", "arch=x86_64", f"target={target}", "optimize=none"]
    chosen += ["scu_build=yes", "warnings=no", "modules_enabled_by_default=no"]
    chosen += ["linkflags=-fno-use-linker-plugin -wrapper sh,lld.sh"]
    chosen += [f"{part}=no" for part in _LEFT_OUT]
    chosen += [f"module_{module}_enabled=yes" for module in _MODULES]
    if target == EDITOR:
        chosen += [f"module_{module}_enabled=yes" for module in _FOR_THE_TESTS]
    else:
        chosen += ["scu_limit=32"]
        chosen += [f"disable_{part}=yes" for part in _ONLY_FOR_THE_EDITOR]
    return chosen
