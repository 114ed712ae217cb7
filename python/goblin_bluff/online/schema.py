"""A JSON Schema of the protocol's messages, events and views, generated from their types."""

import json
from collections.abc import Iterator
from importlib import import_module
from typing import Any, Final, TypeVar, get_args

import msgspec

from goblin_bluff.duel.effects import effects
from goblin_bluff.game import Event, View
from goblin_bluff.online import protocol
from goblin_bluff.options import OPTIONS
from goblin_bluff.side_matches import SideView, side_matches

T = TypeVar("T")
Schema = dict[str, Any]

_PACKAGES: Final = {
    "bluff": ("bluff", "game"),
    "duel": ("duel", "side_matches", "game"),
    "side_match": ("side_matches", "game"),
}
"""Where each game's events and views are defined."""


def schema() -> Schema:
    """The whole schema. At its root it takes any message, from either end.

    In ``$defs``, ``Hello``, ``Request`` and ``News`` are the messages of each kind, and the likes
    of ``BluffEvent`` and ``DuelGameView`` are all that one game can send.
    """
    import_module("goblin_bluff.catalogue")
    side_matches()  # These import every side match and effect, and so define their events.
    effects()
    unions: dict[str, list[Any]] = {
        "Hello": list(get_args(protocol.Hello)),
        "Request": list(get_args(protocol.Request)),
        "News": list(get_args(protocol.News)),
        "AnySideView": _defined_in(("side_matches",), SideView),
    }
    for game, packages in _PACKAGES.items():
        name = game.title().replace("_", "")
        unions[f"{name}Event"] = _defined_in(packages, Event)
        unions[f"{name}GameView"] = _defined_in(packages, View)
    kinds = list(dict.fromkeys(kind for members in unions.values() for kind in members))
    references, definitions = msgspec.json.schema_components(
        kinds, schema_hook=lambda _nested: _any_of("AnyEvent", "AnyView")
    )
    optional = {kind.__name__ for kind in (*unions["Hello"], *unions["Request"], protocol.Updated)}
    for name in definitions.keys() - optional:  # A server sends every field, default or not.
        if "properties" in definitions[name]:
            definitions[name]["required"] = list(definitions[name]["properties"])
    reference_of = dict(zip(kinds, references, strict=True))
    for name, members in unions.items():
        definitions[name] = {"anyOf": [reference_of[kind] for kind in members]}
    _fill_open_fields(definitions, [name for name in unions if name.endswith("Event")])
    whole = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Goblin Bluff protocol, version {protocol.VERSION}",
        **_any_of("Hello", "Request", "News"),
        "$defs": dict(sorted(definitions.items())),
    }
    # Python's anchors become those of JSON Schema's own patterns.
    text = json.dumps(whole).replace(r"\\A", "^").replace(r"\\Z", "$")
    result: Schema = json.loads(text.replace("goblin_bluff.", ""))
    return result


def _fill_open_fields(definitions: Schema, event_unions: list[str]) -> None:
    """Say what the fields hold that are typed loosely, so that any game can use them."""
    definitions["AnyEvent"] = _any_of(*event_unions)
    definitions["AnyView"] = _any_of(*(name.replace("Event", "GameView") for name in event_unions))
    definitions["SideView"] = _any_of("AnySideView")
    definitions["Options"] = {"type": "object", "properties": dict(_option_schemas())}
    definitions["Beat"]["properties"]["event"] = _any_of("AnyEvent")
    definitions["Recap"]["properties"]["events"]["items"] = _any_of("AnyEvent")
    definitions["Update"]["properties"]["view"] = {"anyOf": [_any_of("AnyView"), {"type": "null"}]}
    for holder in ("Create", "Configure", "Lobby"):
        definitions[holder]["properties"]["options"] = _any_of("Options")


def _option_schemas() -> Iterator[tuple[str, Schema]]:
    for kind in OPTIONS.values():
        yield from msgspec.json.schema_components([kind])[1][kind.__name__]["properties"].items()


def _defined_in(packages: tuple[str, ...], base: type[T]) -> list[type[T]]:
    """The classes below ``base`` that have none of the game's below them, by module and name."""
    prefixes = tuple(f"goblin_bluff.{package}." for package in packages)
    found = {kind for kind in _below(base) if f"{kind.__module__}.".startswith(prefixes)}
    leaves = (kind for kind in found if found.isdisjoint(_below(kind)))
    return sorted(leaves, key=lambda kind: (kind.__module__, kind.__name__))


def _below(base: type[T]) -> Iterator[type[T]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _below(kind)


def _any_of(*names: str) -> Schema:
    references = [{"$ref": f"#/$defs/{name}"} for name in names]
    return {"anyOf": references} if len(names) > 1 else references[0]
