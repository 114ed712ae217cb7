"""What each setting may be, and how one is changed."""

import reprlib
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from goblin_bluff.plaintext import SWITCH_WORDS, find, is_one_line, suggestion
from goblin_bluff.storage import bindings
from goblin_bluff.storage.bindings import DEVICES


def _must_be(description: str, **limits: Any) -> Meta:
    return Meta(description=description, **limits)


Switch = Annotated[bool, _must_be("true or false")]
Fraction = Annotated[float, _must_be("a number from 0 to 1", ge=0, le=1)]
Size = Annotated[
    tuple[Annotated[int, Meta(ge=640, le=16384)], Annotated[int, Meta(ge=360, le=16384)]],
    _must_be("[width, height], from [640, 360] to [16384, 16384]"),
]
FrameCap = Annotated[int, _must_be("0 for none, or a whole number from 15 to 1000", ge=0, le=1000)]
Speed = Annotated[float, _must_be("a number from 0.5 to 2", ge=0.5, le=2)]
TextScale = Annotated[float, _must_be("a number from 1 to 1.3", ge=1, le=1.3)]
Seconds = Annotated[int, _must_be("0 to wait, or whole seconds up to 60", ge=0, le=60)]
Name = Annotated[str, _must_be("one line of at most 64 characters", max_length=64)]
"""A table takes 16 letters, but one emoji can be ten characters."""
Address = Annotated[str, _must_be("one line of at most 255 characters", max_length=255)]


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """Every setting, with its default."""

    fullscreen: Switch = False
    window_size: Size = (1280, 720)
    vsync: Switch = True
    frame_cap: FrameCap = 0
    fast_graphics: Switch = False
    master_volume: Fraction = 1.0
    music_volume: Fraction = 0.8
    effects_volume: Fraction = 1.0
    voice_volume: Fraction = 1.0
    reduced_motion: Switch = False
    screen_shake: Switch = True
    presentation_speed: Speed = 1.0
    text_scale: TextScale = 1.0
    four_colour_suits: Switch = False
    family_words: Switch = False
    tracker: Switch = True
    timed_side_matches: Switch = True
    notices_wait: Switch = False
    mute_emotes: Switch = False
    bluff_call_timer: Seconds = 3
    player_name: Name = ""
    server_address: Address = ""
    stick_sensitivity: Fraction = 0.5
    keys: dict[str, str] = msgspec.field(default_factory=lambda: dict(DEVICES["keys"].defaults))
    buttons: dict[str, str] = msgspec.field(
        default_factory=lambda: dict(DEVICES["buttons"].defaults)
    )

    def __post_init__(self) -> None:
        # A slower game than this could not be steered back to its settings.
        if 0 < self.frame_cap < 15:
            raise ValueError("frame_cap is too low")


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}


class SettingError(ValueError):
    """One setting is wrong. The message names it and says what it may be."""


def change(settings: Settings, key: str, value: object) -> Settings:
    """``settings`` with one value changed, or a SettingError."""
    key = spell(key, [name for name in _TYPES if name not in DEVICES], "setting")
    kind = _TYPES[key]
    try:
        checked = msgspec.convert(_tidy(value, kind), kind, strict=False)
        return Settings(**msgspec.structs.asdict(settings) | {key: checked})
    except (msgspec.ValidationError, ValueError, OverflowError):
        allowed = kind.__metadata__[0].description
        raise SettingError(f"{key}: must be {allowed}, not {reprlib.repr(value)}.") from None


def rebind(settings: Settings, device: str, action: str, name: str) -> Settings:
    """``settings`` with ``action`` bound to ``name`` in "keys" or "buttons", or a SettingError."""
    action = spell(action, DEVICES[device].defaults, "action", f"{device}.")
    bound = bindings.rebind(getattr(settings, device), action, spell_input(device, action, name))
    return msgspec.structs.replace(settings, **{device: bound})


def reset(settings: Settings, keys: Iterable[str]) -> Settings:
    """``settings`` with those keys back at their defaults."""
    names = [spell(key, _TYPES, "setting") for key in keys]
    return msgspec.structs.replace(settings, **{name: getattr(Settings(), name) for name in names})


def merge(before: Settings, after: Settings, theirs: Settings) -> Settings:
    """``theirs`` with the changes that led from ``before`` to ``after``."""
    changes = {}
    for key in _TYPES:
        old, new, other = (getattr(settings, key) for settings in (before, after, theirs))
        if new != old:
            changes[key] = bindings.merge(old, new, other) if key in DEVICES else new
    return msgspec.structs.replace(theirs, **changes)


def _tidy(value: object, kind: object) -> object:
    """Text as people type it: with stray spaces, "On" for true, "1920x1080" for a size."""
    if not isinstance(value, str):
        return value
    text = value.replace("\N{NO-BREAK SPACE}", " ").strip()
    if not is_one_line(text):
        raise ValueError("not one line of text")
    if kind is Switch:
        return SWITCH_WORDS.get(text.lower(), text)
    if kind is Size:
        return [part.strip() for part in text.lower().split("x")]
    return text


def spell(name: str, known: Iterable[str], noun: str, prefix: str = "") -> str:
    """The one of ``known`` that ``name`` spells."""
    if option := find(name, known):
        return option
    shown = reprlib.repr(prefix + name)[1:-1]
    raise SettingError(f"{shown}: there is no such {noun}.{suggestion(name, known)}")


def spell_input(device: str, action: str, name: object) -> str:
    """The proper name of a key or button."""
    inputs = DEVICES[device]
    text = str(name) if type(name) in (str, int) else ""
    if found := inputs.find(text):
        return found
    raise SettingError(
        f"{device}.{action}: {reprlib.repr(name)} is not a {inputs.noun} that can be bound."
        + suggestion(text, inputs.names)
    )
