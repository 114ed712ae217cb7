"""`python -m tools.translation [FILE]`: writes the template that a translator starts from."""

from pathlib import Path
from typing import Annotated

import typer

from tools.translation.catalogue import catalogue
from tools.translation.sources import messages

ROOT = Path(__file__).parents[2]


def main(file: Annotated[Path, typer.Argument()] = ROOT / "build" / "messages.pot") -> None:
    """Collect the text of the scenes, scripts, content and notices into a gettext template."""
    found = messages(ROOT)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(catalogue(found), encoding="utf-8")
    print(f"{len(found)} messages are in {file}")


if __name__ == "__main__":
    typer.run(main)
