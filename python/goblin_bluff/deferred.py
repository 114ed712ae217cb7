"""The modules that the autoloads need only once the player has left the title.

Each is imported when it is first named, as in ``deferred.ladder.climb()``. That happens at a change
of screen, which hides the wait. ``tests/engine/test_launch.py`` lists what a launch may not import.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from goblin_bluff import ladder, lesson, runs
    from goblin_bluff.menus import lists, own_record, side_match_list
    from goblin_bluff.packs import player as player_packs
    from goblin_bluff.runs import demo as run_demo
    from goblin_bluff.session import bluff_choice, choices, demo, own_bot
    from goblin_bluff.session.online import session as online
    from goblin_bluff.storage import own_content

    __all__ = [
        "bluff_choice", "choices", "demo", "ladder", "lesson", "lists", "online", "own_bot",
        "own_content", "own_record", "player_packs", "run_demo", "runs", "side_match_list",
    ]  # fmt: skip

_MODULES: Final = {
    "bluff_choice": "session.bluff_choice",
    "choices": "session.choices",
    "demo": "session.demo",
    "ladder": "ladder",
    "lesson": "lesson",
    "lists": "menus.lists",
    "online": "session.online.session",
    "own_bot": "session.own_bot",
    "own_content": "storage.own_content",
    "own_record": "menus.own_record",
    "player_packs": "packs.player",
    "run_demo": "runs.demo",
    "runs": "runs",
    "side_match_list": "menus.side_match_list",
}


def __getattr__(name: str) -> ModuleType:
    if name not in _MODULES:
        raise AttributeError(name)
    return import_module(f"goblin_bluff.{_MODULES[name]}")
