"""Debian's build of Godot, unpacked into a private folder without root or any change to the system.

Debian's stable releases carry only Godot 3. The build in unstable needs unstable's libraries,
glibc included, so those are unpacked with it.
"""

import platform
import shutil
import sysconfig
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

from goblin_bluff.terminal.console import say, step
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import elf
from goblin_bluff.toolchain.cache import building
from goblin_bluff.toolchain.engine.find import checked_version
from goblin_bluff.toolchain.process import output_of

# Not the release template: Debian's 4.6.3 build of that fails to disconnect the engine's own
# signals, with two errors for each child of any container. A scene of two nodes shows it.
TEMPLATE = "godot-template-debug"
_PROGRAMS = ("godot", TEMPLATE)  # Each is also the name of its package.
SUITES = ("sid", "testing")
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
# Godot links to none of these, but the host's Python may, and they must match the private glibc.
GLIBC_PARTS = ("libpthread.so.0", "libdl.so.2", "librt.so.1", "libutil.so.1", "libresolv.so.2")


def is_debian() -> bool:
    """Whether this machine has Debian's archive among its package sources, and Debian's keys."""
    return _os_release().get("ID") == "debian" and shutil.which("apt-get") is not None


def install(target: Path) -> None:
    """Put `godot`, its export template, `lib/` and `licences/` into `target`."""
    if not is_debian():
        raise CommandError("Debian's build of Godot can only be fetched on Debian")
    address = mirror()
    downloads = target.with_name(f"{target.name}-downloads")  # Outlives an interruption.
    for suite in SUITES:
        try:
            packages = _download(downloads / suite, address, suite)
            with building(target) as draft, step(f"Unpacking Godot into {target}"):
                _unpack(packages, draft, target)
        except CommandError as error:
            say(f"Debian {suite} gave no usable Godot: {error}")
        else:
            shutil.rmtree(downloads)
            return
    raise CommandError(f"neither Debian {' nor '.join(SUITES)} gave a usable Godot")


def _os_release() -> dict[str, str]:
    try:
        return platform.freedesktop_os_release()
    except OSError:
        return {}


def mirror() -> str:
    """The Debian mirror that this machine already uses."""
    query = ("apt-get", "indextargets", "--format", "$(REPO_URI)")
    if labelled := output_of(*query, "Label: Debian").split():
        return labelled[0]
    # Before its first update apt knows no labels, so the mirror is told by what it serves.
    for release in (_os_release().get("VERSION_CODENAME"), "stable", "testing", "unstable", "sid"):
        found = output_of(*query, "--no-release-info", f"Release: {release}", "Component: main")
        if mirrors := found.split():
            return min(mirrors, key=lambda url: not url.rstrip("/").endswith("/debian"))
    raise CommandError("apt's sources name no Debian mirror")


def private_apt(
    state: Path, address: str, suites: Iterable[str], kinds: Iterable[str] = ("deb",)
) -> Callable[..., str]:
    """An `apt-get` that keeps its lists in `state`, and believes that nothing is installed.

    It checks signatures and sums just as the machine has it do for its own packages.
    """
    for folder in ("lists/partial", "archives/partial", "none"):
        (state / folder).mkdir(parents=True, exist_ok=True)
    (state / "status").touch()
    sources = (
        f"{kind} [signed-by={_KEYRING}] {address} {suite} main\n"
        for kind, suite in product(kinds, suites)
    )
    (state / "sources.list").write_text("".join(sources))
    settings = {
        "Dir::Etc::sourcelist": state / "sources.list",
        "Dir::Etc::sourceparts": state / "none",
        "Dir::State::lists": state / "lists",
        "Dir::State::status": state / "status",
        "Dir::State::extended_states": state / "extended_states",
        "Dir::Cache": state,
        "Dir::Cache::archives": state / "archives",
        "Debug::NoLocking": "1",
    }
    return partial(output_of, "apt-get", "-qq", *(f"-o{k}={v}" for k, v in settings.items()))


def _download(state: Path, address: str, suite: str) -> list[Path]:
    """Fetch the packages and all that they depend on."""
    apt = private_apt(state, address, [suite])
    with step(f"Reading the package list of Debian {suite}"):
        apt("update", "--error-on=any")
    with step(f"Downloading Godot and its libraries from Debian {suite}"):
        apt("install", "--yes", "--download-only", "--no-install-recommends", *_PROGRAMS)
        apt("autoclean")  # An attempt of some days ago may have left older versions.
    return sorted((state / "archives").glob("*.deb"))


def _unpack(packages: list[Path], draft: Path, target: Path) -> None:
    root = draft / "root"
    root.mkdir()
    with ThreadPoolExecutor(4) as pool:
        listings = pool.map(lambda package: output_of("dpkg-deb", "-X", package, root), packages)
        contents = dict(zip(packages, listings, strict=True))

    source = root / "usr/lib" / sysconfig.get_config_var("MULTIARCH")
    programs = [root / "usr/bin" / name for name in _PROGRAMS]
    loader = source / elf.loader_of(programs[0]).name
    # Keep only what the programs link to, so that the host's own graphics driver is what loads.
    libraries = elf.linked_libraries(programs, loader, [source, source / "pulseaudio"])
    libraries |= {loader, *(source / name for name in GLIBC_PARTS)}
    (draft / "lib").mkdir()
    for library in libraries:
        shutil.copy(library, draft / "lib")
    elf.forget_search_path(*(draft / "lib").glob("libpulse*"))

    kept = {f"/{file.name}\n" for file in (*programs, *libraries)}
    used = [deb for deb, listing in contents.items() if any(name in listing for name in kept)]
    _keep_licences(used, root, draft / "licences")

    for program in programs:
        elf.search_first(program.rename(draft / program.name), "$ORIGIN/lib")
    shutil.rmtree(root)
    # A loader's path is absolute: try the engine where it is, then aim it at where it will be.
    elf.patchelf("--set-interpreter", draft / "lib" / loader.name, draft / "godot")
    checked_version(draft / "godot")
    for name in _PROGRAMS:
        elf.patchelf("--set-interpreter", target / "lib" / loader.name, draft / name)


def _keep_licences(packages: list[Path], root: Path, folder: Path) -> None:
    """Save each package's copyright file under its name and version, for exports to carry."""
    folder.mkdir()
    for package in packages:
        name, version, _ = package.name.split("_")
        notice = root / "usr/share/doc" / name / "copyright"
        shutil.copy(notice, folder / f"{name}_{version.rpartition('%3a')[2]}.txt")
