"""The `licences` folder of an export: the notices of all that it carries and we did not write."""

import re
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from importlib import resources
from pathlib import Path

from goblin_bluff.terminal.console import say
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.export.requirements import run_time_distributions
from goblin_bluff.toolchain.process import output_of
from goblin_bluff.toolchain.project.fonts import FONT_PACKAGES
from goblin_bluff.toolchain.project.ready import Project

_NOTICE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS", re.IGNORECASE)
_COMMON = Path("/usr/share/common-licenses")
_ABOUT_LIBRARIES = """\
Each file here is the copyright notice of a Debian package, NAME_VERSION.txt, from which a program
or library in runtime/ was taken. Where a notice refers to /usr/share/common-licenses, see
common-licenses/ here. For their source, see ../SOURCE-OFFER.txt.

The paths by which they find each other were changed, the engine was unlinked from Embree, and
ICU's data was cut down. Any library can be replaced by your own build.
"""
_OFFER = """\
Some libraries in this game are under the GNU Lesser General Public License, or under the GNU
General Public License with an exception for run-time libraries. Their notices are in libraries/
and, for those that come with numpy, in python-packages/.

You may have their complete corresponding source. For three years from when you received the game,
whoever distributed it offers that source to anyone who asks, for no more than the cost of sending
it. For a game that runs on Debian's build of Godot, the source of the engine's libraries is also
published beside the game's archive, in a file whose name ends in -sources.tar.

The libraries are loaded when the game starts. You may replace them with your own builds, and
reverse-engineer the game as far as it takes to debug those.
"""


def add_for_game(project: Project, export: Path) -> None:
    """Add the notices that every system's export needs: Godot, Python, packages and fonts."""
    folder = export / "licences"
    for own in project.root.glob("LICENSE*"):
        _copy(own, folder / "goblin-bluff" / own.name)
    for package in set(FONT_PACKAGES.values()):
        with resources.as_file(resources.files(package) / "LICENSE") as notice:
            _copy(notice, folder / "fonts" / f"{package.removeprefix('fontpkg_')}.txt")
    _copy(_python_notice(), folder / "python.txt")
    for distribution in run_time_distributions(project.root):
        target = folder / "python-packages" / f"{distribution.name}-{distribution.version}"
        for file in distribution.files or []:
            if file.parts[0].endswith(".dist-info") and _NOTICE.search(str(file)):
                _copy(Path(file.locate()), target.joinpath(*file.parts[1:]))
        if not target.exists():
            say(f"{distribution.name} comes with no licence file: add one before you publish.")
    (folder / "SOURCE-OFFER.txt").write_text(_OFFER, encoding="utf-8")
    (folder / "godot.txt").write_text(_engine_notices(project.engine), encoding="utf-8")


def add_for_libraries(libraries: Iterable[Path], template: Path, export: Path) -> None:
    """Add the notices of the Linux libraries, which came with the engine or from this machine."""
    folder = export / "licences/libraries"
    folder.mkdir(parents=True)
    with_engine = template.parent / "licences"
    if with_engine.is_dir():
        shutil.copytree(with_engine, folder, dirs_exist_ok=True)
    unknown = [
        library.name
        for library in libraries
        if not (with_engine.is_dir() and library.is_relative_to(template.parent))
        and not _add_from_dpkg(library, folder)
        and not library.name.startswith("libpython")
    ]
    if unknown:
        say(f"No licence was found for {', '.join(sorted(unknown))}: add them before you publish.")
    if _COMMON.is_dir():
        shutil.copytree(_COMMON, folder / _COMMON.name)
        (folder / "README.txt").write_text(_ABOUT_LIBRARIES)


def _add_from_dpkg(library: Path, folder: Path) -> bool:
    # dpkg knows a file by one name only, and /lib is /usr/lib.
    for name in dict.fromkeys([library, library.resolve()]):
        with suppress(CommandError, FileNotFoundError):
            owner = output_of("dpkg-query", "--search", name).partition(": ")[0]
            shown = output_of("dpkg-query", "--show", "-f", "${Package} ${Version}", owner)
            package, version = shown.split()
            target = folder / f"{package}_{version.rpartition(':')[2]}.txt"
            _copy(Path("/usr/share/doc", package, "copyright"), target)
            return True
    return False


def _python_notice() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (notice := Path(folder, "LICENSE.txt")).is_file():
            return notice
    raise CommandError(f"the Python in {sys.base_prefix} has no LICENSE.txt to pass on")


def _engine_notices(engine: Path) -> str:
    script = Path(__file__).with_name("files") / "licences.gd"
    with tempfile.TemporaryDirectory() as empty:
        return output_of(engine, "--headless", "--no-header", "--path", empty, "--script", script)


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
