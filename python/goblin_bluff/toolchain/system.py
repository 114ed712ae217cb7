"""System packages: installed when we are root, and otherwise named with the exact command."""

import ctypes
import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from goblin_bluff.terminal.console import say, step
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.cache import building, cache_folder
from goblin_bluff.toolchain.process import output_of


@dataclass(frozen=True)
class Need:
    """Something that pip cannot provide, and the Debian packages that do."""

    name: str
    packages: tuple[str, ...]
    is_met: Callable[[], bool]


def program(name: str, *packages: str) -> Need:
    """The need of a program on PATH."""
    return Need(name, packages, lambda: shutil.which(name) is not None)


def _has_opengl() -> bool:
    if not shutil.which("apt-get"):
        return True  # Other systems keep it in places that only their own Godot knows.
    try:
        ctypes.CDLL("libGL.so.1")
    except OSError:
        return False
    return True


def _has_libpython() -> bool:
    from find_libpython import find_libpython

    library = find_libpython()
    return library is not None and Path(library).suffix != ".a"


XVFB = program("Xvfb", "xvfb", "fontconfig-config")
XDOTOOL = program("xdotool", "xdotool")
OPENBOX = program("openbox", "openbox")
XWININFO = program("xwininfo", "x11-utils")
OPENSSL = program("openssl", "openssl")
NGINX = program("nginx", "nginx")
CHROMIUM = program("chromium-headless-shell", "chromium-headless-shell")
XZ = program("xz", "xz-utils")
OPENGL = Need("OpenGL", ("libgl1", "libgl1-mesa-dri"), _has_opengl)
LIBPYTHON = Need("libpython", (f"libpython3.{sys.version_info.minor}",), _has_libpython)


def is_root() -> bool:
    """Whether this process may install system packages."""
    return hasattr(os, "geteuid") and os.geteuid() == 0


def require(*needs: Need) -> None:
    """Meet every need, or raise an error that says how to."""
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return
    names = ", ".join(need.name for need in missing)
    packages = [package for need in missing for package in need.packages]
    listed = " ".join(packages)
    if not shutil.which("apt-get"):
        raise CommandError(
            f"missing: {names}. Install with your system's package manager (on Debian: {listed})"
        )
    if not is_root():
        raise CommandError(f"missing: {names}. Install with: sudo apt-get install {listed}")

    with step(f"Installing system packages, as we are root: {listed}"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        refresh_package_lists()
        output_of("apt-get", "install", "-qq", "--no-install-recommends", *packages, env=quiet)
    if unmet := [need.name for need in missing if not need.is_met()]:
        raise CommandError(f"still missing after installing {listed}: {', '.join(unmet)}")


def borrow_nginx() -> None:
    """Put an nginx on PATH. Installing Debian's would also start a public web server."""
    folder = cache_folder() / "nginx"
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), "/usr/sbin", f"{folder}/usr/sbin"])
    if NGINX.is_met() or not shutil.which("apt-get"):
        return
    with building(folder) as draft, step(f"Unpacking nginx into {folder}"):
        if is_root():
            refresh_package_lists()
        output_of("apt-get", "download", "-qq", *NGINX.packages, cwd=draft)
        output_of("dpkg-deb", "--extract", *draft.glob("*.deb"), draft)


def refresh_package_lists() -> None:
    """Run `apt-get update`. One dead source fails it, though the others may be all we need."""
    try:
        output_of("apt-get", "update", "-qq")
    except CommandError as error:
        say(f"Going on, although {error}")
