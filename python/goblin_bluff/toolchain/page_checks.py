"""The linter and the type checker of the page for phones. They alone need Node."""

import json
import shutil
from pathlib import Path

from goblin_bluff.online.schema import schema
from goblin_bluff.terminal.console import step
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.process import output_of

NEEDS = (system.program("node", "nodejs"), system.program("npm", "npm"))


def commands(root: Path) -> list[list[str]]:
    """Install the tools in web/, generate the protocol's types, and return the commands to run."""
    folder = root / "web"
    _install(folder)
    (folder / "build").mkdir(exist_ok=True)
    (folder / "build/schema.json").write_text(json.dumps(schema()), encoding="utf-8")
    output_of("node", "types.mjs", cwd=folder)
    return [["npm", "run", "--silent", "--prefix=web", check] for check in ("types", "lint")]


def _install(folder: Path) -> None:
    lock, installed = folder / "package-lock.json", folder / "node_modules/.installed-lock"
    if installed.exists() and installed.read_bytes() == lock.read_bytes():
        return
    with step("Installing the page's linter and type checker"):
        npm = shutil.which("npm") or "npm"  # On Windows it is npm.cmd.
        output_of(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)
    shutil.copyfile(lock, installed)
