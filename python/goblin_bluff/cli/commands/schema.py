"""`schema`: the protocol's JSON Schema, for those who write a client."""

import json

from goblin_bluff.online.schema import schema


def command() -> None:
    """Print a JSON Schema of the online messages, and of every game's events and views."""
    print(json.dumps(schema(), indent=1))
