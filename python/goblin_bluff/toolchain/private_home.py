"""User folders for a test or a benchmark, so that it never touches a player's own."""

from pathlib import Path

_FOLDERS = {
    "XDG_DATA_HOME": "data",
    "XDG_CONFIG_HOME": "config",
    "XDG_STATE_HOME": "state",
    # On Windows, platformdirs heeds the first two and Godot the third.
    "WIN_PD_OVERRIDE_LOCAL_APPDATA": "data",
    "WIN_PD_OVERRIDE_APPDATA": "roaming",
    "APPDATA": "roaming",
}


def private_home(home: Path) -> dict[str, str]:
    """The environment variables that move the game's and the engine's folders into `home`."""
    return {variable: str(home / folder) for variable, folder in _FOLDERS.items()}
