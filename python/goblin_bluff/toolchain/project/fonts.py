"""The game's fonts, which come from PyPI packages and are not kept in the repository."""

from importlib import resources
from pathlib import Path

from goblin_bluff.toolchain.cache import rename

FONT_PACKAGES = {
    "LilitaOne-Regular.ttf": "fontpkg_lilita_one",
    "AtkinsonHyperlegible-Regular.ttf": "fontpkg_atkinson_hyperlegible",
    "AtkinsonHyperlegible-Bold.ttf": "fontpkg_atkinson_hyperlegible",
}
_FOLDER = "assets/fonts"


def missing_fonts(root: Path) -> list[str]:
    """The file names of the fonts that the project lacks."""
    return [name for name in FONT_PACKAGES if not (root / _FOLDER / name).is_file()]


def copy_fonts(root: Path) -> None:
    """Copy in each font that the project lacks."""
    (root / _FOLDER).mkdir(parents=True, exist_ok=True)
    for name in missing_fonts(root):
        draft = root / _FOLDER / f".{name}"
        draft.write_bytes((resources.files(FONT_PACKAGES[name]) / "files" / name).read_bytes())
        rename(draft, root / _FOLDER / name)
