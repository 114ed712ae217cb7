"""`python -m pythonscript.build`."""

import argparse
import os
import sys
from pathlib import Path

from pythonscript.build import BuildError, build


def main() -> None:
    """Build from the command line."""
    parser = argparse.ArgumentParser(
        prog="python -m pythonscript.build",
        description="Let Godot run a project's Python scripts with this Python and its packages.",
    )
    parser.add_argument(
        "--godot",
        type=Path,
        default=os.environ.get("GODOT") or "godot",
        help="the editor's executable; by default $GODOT, or godot",
    )
    parser.add_argument("--project", type=Path, default=Path(), help="the folder of project.godot")
    parser.add_argument(
        "--path",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        help="folders for sys.path, relative to the project",
    )
    options = parser.parse_args()
    try:
        build(options.godot, options.project, options.path)
    except (BuildError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
