"""Every file that the page is made of. Nothing else is ever served."""

from importlib import resources
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Final

HERE: Final = Path(__file__).parent
PAGE: Final = HERE / "page"
_IN_EXPORT: Final = "borrowed"

_BORROWED: Final = {
    "assets": "icon.svg",
    "assets/bluff": "alarm.svg chip.svg cross.svg dots.svg medal.svg",
    "assets/cards": "back.svg paper.svg seal.svg star.svg suits.svg tick.svg",
    "assets/cards/faces": " ".join(f"{rank}{suit}.svg" for rank in "jqka" for suit in "cdhs"),
    "assets/kings": (
        "emotes.svg goblin_king.svg greg.svg harold.svg judge.svg mike.svg player.svg steve.svg"
    ),
    "assets/online": (
        "emote_hello.svg emote_hurry.svg emote_laugh.svg emote_liar.svg emote_oops.svg "
        "emote_thanks.svg emote_trust_me.svg emote_well_played.svg empty_seat.svg speech.svg"
    ),
    "assets/sound/effects": (
        "call.ogg card_lift.ogg card_place.ogg emote.ogg goblin_cheer.ogg "
        "pile_take.ogg tick.ogg verdict_lie.ogg verdict_truth.ogg your_turn.ogg"
    ),
    "assets/ui": (
        "arrow_down.svg backdrop.svg board.svg burst.svg button_gold.svg button_green.svg "
        "button_off.svg button_purple.svg button_red.svg logo.svg plate.svg "
        "plate_active.svg ribbon.svg switch_off.svg switch_on.svg"
    ),
    "scenes/arenas/tavern": "backdrop.svg table.svg",
}
"""The game's own files, by their folder in the Godot project. They keep that path in URLs."""
_FONTS: Final = {
    "LilitaOne-Regular.ttf": "fontpkg_lilita_one",
    "AtkinsonHyperlegible-Regular.ttf": "fontpkg_atkinson_hyperlegible",
}
_OWN: Final = ("scripts/**/*.js", "styles/*.css", "icons/*.svg", "poses.json")


def served() -> dict[str, Traversable]:
    """Each file, by its path under the page's address for files."""
    own = (file for pattern in _OWN for file in sorted(PAGE.glob(pattern)))
    return {file.relative_to(PAGE).as_posix(): file for file in own} | _borrowed()


def copy_borrowed(package: Path) -> None:
    """Complete an export's copy of the game's ``package``. Godot's pack has these only imported."""
    for path, file in _borrowed().items():
        target = package / HERE.name / _IN_EXPORT / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(file.read_bytes())


def _borrowed() -> dict[str, Traversable]:
    """The game's own files and fonts: in an export, in a wheel, or else in the checkout."""
    paths = [f"{folder}/{name}" for folder, names in _BORROWED.items() for name in names.split()]
    if (exported := HERE / _IN_EXPORT).is_dir():
        return {path: exported / path for path in (*paths, *(f"fonts/{name}" for name in _FONTS))}
    in_wheel = HERE.parent / "godot_project"
    project = in_wheel if in_wheel.is_dir() else HERE.parents[2]
    fonts = {f"fonts/{name}": resources.files(at) / "files" / name for name, at in _FONTS.items()}
    return {**{path: project / path for path in paths}, **fonts}
