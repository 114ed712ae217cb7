"""The source of the copyleft libraries of Debian's engine, to publish beside an export."""

import re
import tarfile
import tempfile
from pathlib import Path
from urllib.parse import unquote

from goblin_bluff.terminal.console import step
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.cache import rename
from goblin_bluff.toolchain.engine import debian
from goblin_bluff.toolchain.engine.find import Source


def copyleft_packages(engine: Path) -> dict[str, str]:
    """The version of each package that came with `engine` and whose notice names the LGPL."""
    notices = sorted(engine.resolve().with_name("licences").glob("*_*.txt"))
    if not notices:
        raise CommandError("--sources is for Debian's engine: no other brings libraries with it")
    copyleft = (file for file in notices if re.search(rb"LGPL|Lesser General", file.read_bytes()))
    return dict(file.stem.split("_") for file in copyleft)


def write_sources(packages: dict[str, str], archive: Path) -> Path:
    """Fetch from Debian the source packages that `packages` were built from, into `archive`."""
    with tempfile.TemporaryDirectory() as scratch, step("Fetching the libraries' source"):
        apt = debian.private_apt(Path(scratch), debian.mirror(), debian.SUITES, ("deb", "deb-src"))
        apt("update")
        sources = Path(scratch, "sources")
        sources.mkdir()
        for name, version in packages.items():
            for suite in debian.SUITES:
                # apt prints the address of NAME_VERSION_ARCHITECTURE.deb, and then that name.
                file = unquote(apt("download", "--print-uris", f"{name}/{suite}").split()[1])
                if file.split("_")[1].rpartition(":")[2] == version:
                    apt("source", "--download-only", f"{name}/{suite}", cwd=sources)
                    break
            else:
                raise CommandError(
                    f"Debian has moved on from {name} {version}. Delete {Source.DEBIAN.folder},"
                    " and export again with the engine that is then fetched"
                )
        draft = archive.with_name(f"partial-{archive.name}")
        with tarfile.open(draft, "w") as tar:
            tar.add(sources, archive.stem)
    return rename(draft, archive)
