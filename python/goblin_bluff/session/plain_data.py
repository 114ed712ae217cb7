"""Python's values as the plain data that crosses to the scenes."""

from typing import Any

import msgspec

from goblin_bluff.table.names import in_sentence


def plain(value: object) -> Any:
    """``value`` as the dictionaries, lists, strings and numbers that scenes take."""
    return msgspec.to_builtins(value)


def plain_with_names(value: object) -> dict[str, Any]:
    """Something with ``players`` as plain data, with their names fit to stand in any sentence."""
    data: dict[str, Any] = plain(value)
    for player in data["players"]:
        player["name"] = in_sentence(player["name"])
    return data
