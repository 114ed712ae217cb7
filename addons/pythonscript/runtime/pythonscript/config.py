"""`pythonscript.cfg`: the file beside the loader that tells it which Python to start."""

import os.path

FILE_NAME = "pythonscript.cfg"
VERSION = "1"
API_VERSION = 2
"""Of the tables that the build step derives from the engine's API."""


def read(folder: str) -> dict[str, list[str]]:
    """Return each key's paths, made absolute. Uses no pathlib, which would slow every start."""
    entries: dict[str, list[str]] = {}
    with open(f"{folder}/{FILE_NAME}", encoding="utf-8-sig") as file:  # noqa: PTH123
        for line in file.read().splitlines():
            key, equals, value = line.strip().partition("=")
            if equals and not key.startswith("#"):
                entries.setdefault(key, []).append(value)
    if entries.pop("version", None) != [VERSION]:
        raise RuntimeError(f"{folder}/{FILE_NAME} is not of version {VERSION}")
    return {
        key: [os.path.normpath(os.path.join(folder, value)) for value in values]  # noqa: PTH118
        for key, values in entries.items()
    }
