"""Which installed distributions the game needs while it runs."""

import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from goblin_bluff.terminal.errors import CommandError

# Only set-up and the export itself use these.
_LEFT_BEHIND = ("filelock", "find-libpython", "fontpkg", "packaging", "patchelf")


def run_time_distributions(root: Path) -> list[metadata.Distribution]:
    """The project's dependencies and theirs, as installed here."""
    found: dict[str, metadata.Distribution] = {}
    wanted = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    while wanted:
        requirement = Requirement(wanted.pop())
        name = canonicalize_name(requirement.name)
        applies = requirement.marker is None or requirement.marker.evaluate({"extra": ""})
        if applies and name not in found and not name.startswith(_LEFT_BEHIND):
            try:
                found[name] = metadata.distribution(name)
            except metadata.PackageNotFoundError as error:
                raise CommandError(f"{name} is not installed, and the game needs it") from error
            wanted += found[name].requires or []
    return [found[name] for name in sorted(found)]
