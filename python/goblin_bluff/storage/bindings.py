"""Which key and which gamepad button does what, and the rule that no press has two meanings."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_uppercase

from goblin_bluff import plaintext

Bindings = Mapping[str, str]

KEY_NAMES = (
    *("Space", "Enter", "Escape", "Backspace", "Insert", "Delete", "Home", "End"),
    *("PageUp", "PageDown", "Left", "Up", "Right", "Down", "Shift", "Ctrl", "Alt"),
    *(f"F{number}" for number in (*range(1, 11), 12)),
    *(f"Kp {name}" for name in (*"0123456789", "Enter", "Add", "Subtract", "Multiply")),
    *("Kp Divide", "Kp Period"),
)
"""Keys that type no character, as Godot names them. Tab and F11 have fixed uses."""

BUTTON_NAMES = (
    *("south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick"),
    *("left_shoulder", "right_shoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
    *("misc", "paddle_1", "paddle_2", "paddle_3", "paddle_4", "touchpad"),
)
"""Gamepad buttons by position, in the order of Godot's JoyButton."""

_NEVER_AT_ONCE = ({"ui_accept", "skip"}, {"ui_cancel", "pause"})


def may_share(action: str, other: str) -> bool:
    """Whether one press can serve both actions, since they are never wanted at once."""
    return action == other or {action, other} in _NEVER_AT_ONCE


def rivals(bindings: Bindings, action: str, name: str) -> list[str]:
    """The actions that ``action`` would clash with if it were bound to ``name``."""
    return [
        other for other, bound in bindings.items() if bound == name and not may_share(action, other)
    ]


def merge(before: Bindings, after: Bindings, theirs: Bindings) -> Bindings:
    """``theirs`` with the changes from ``before`` to ``after``; just ``after`` if they clash."""
    both = {**theirs, **{action: name for action, name in after.items() if name != before[action]}}
    return after if any(rivals(both, action, name) for action, name in both.items()) else both


def rebind(bindings: Bindings, action: str, name: str) -> dict[str, str]:
    """Bind ``action`` to ``name``. If that is taken the two swap, so nothing is left unbound."""
    if not rivals(bindings, action, name):
        return {**bindings, action: name}
    swap = {name: bindings[action], bindings[action]: name}
    return {other: swap.get(bound, bound) for other, bound in bindings.items()}


@dataclass(frozen=True)
class Device:
    """What can be bound on the keyboard, or on a gamepad."""

    noun: str
    names: tuple[str, ...]
    defaults: Bindings
    spares: tuple[str, ...]
    """For an action whose default is taken, the best first."""
    types_characters: bool = False

    def completed(self, given: Bindings) -> dict[str, str]:
        """``given`` with every action. One that is newer than the file yields to the player's."""
        bound = {**self.defaults, **given}
        for action in _ADDED_LATER - given.keys():
            free = (name for name in self.spares if name not in bound.values())
            if rivals(bound, action, bound[action]):
                bound[action] = next(free, bound[action])
        return bound

    def find(self, name: str) -> str | None:
        """The proper spelling of a key or button, or None if there is no such thing."""
        name = name.strip()
        if self.types_characters and len(name) == 1 and name.isprintable():
            return name.upper() if len(name.upper()) == 1 else name
        return plaintext.find(name, self.names)


_DEFAULTS = {
    "believe": ("B", "west"),
    "call": ("C", "north"),
    "keep_passing": ("N", "left_shoulder"),
    "history": ("H", "right_shoulder"),
    "poke": ("P", "right_stick"),
    "emote": ("E", "back"),
    "skip": ("Space", "south"),
    "pause": ("Escape", "start"),
    "ui_accept": ("Enter", "south"),
    "ui_cancel": ("Escape", "east"),
    "ui_up": ("Up", "dpad_up"),
    "ui_down": ("Down", "dpad_down"),
    "ui_left": ("Left", "dpad_left"),
    "ui_right": ("Right", "dpad_right"),
}

_ADDED_LATER = {"history"}
"""Actions that a settings file from the first release does not name."""

_KEYS = {do: key for do, (key, _) in _DEFAULTS.items()}
_BUTTONS = {do: pad for do, (_, pad) in _DEFAULTS.items()}

DEVICES = {
    "keys": Device("key", KEY_NAMES, _KEYS, (*_KEYS.values(), *ascii_uppercase), True),
    "buttons": Device("button", BUTTON_NAMES, _BUTTONS, (*_BUTTONS.values(), *BUTTON_NAMES)),
}
"""By the name of the setting that holds each device's bindings."""
