"""What the journal keeps of a table, besides the steps of its match."""

import secrets
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, Final, Self

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from goblin_bluff.game import Match, Move, Outcome, Rules
from goblin_bluff.migration import Document
from goblin_bluff.table import Player, Record, Staging
from goblin_bluff.table.dealing import fresh_seed
from goblin_bluff.table.score import Score

_STEP: Final = msgspec.json.Decoder(tuple[Move, tuple[int, ...], list[Any], Outcome | None])
"""A move, with the chance outcomes, the facts and the outcome that it led to."""


class Person(Struct):
    """Somebody at the table, seated or watching."""

    id: int
    key: str
    """The hash of their credential; empty once they have been removed."""
    name: str
    character: str
    version: int
    """Of the protocol that they last spoke."""
    plays: bool = True
    """Whether they want a seat."""
    left: bool = False
    """They have left a match, which keeps their seat until it is put away."""
    rematch: bool = False


class Seat(Struct):
    """With neither a person's id nor a bot, it is empty."""

    person: int = 0
    bot: Player | None = None


class Deal(Struct, frozen=True):
    """A match before its first move. With its steps, it makes a whole record."""

    key: int
    """What its steps are filed under."""
    number: int
    """Which match of its table it is, from 1."""
    opening: Raw
    """A ``Record``, left encoded, as it is written far more often than it is read."""

    @classmethod
    def fresh(cls, number: int, rules: Rules, players: Iterable[Player], staging: Staging) -> Self:
        opening = Record.of(Match(rules, fresh_seed()), tuple(players), staging)
        return cls(secrets.randbits(63), number, Raw(msgspec.json.encode(opening)))

    def record(self, steps: Iterable[bytes]) -> Record:
        record = msgspec.json.decode(self.opening, type=Record)
        moves, chance, facts, outcome = [], list(record.chance), record.facts, record.outcome
        for step in steps:
            move, luck, news, outcome = _STEP.decode(step)
            moves.append(move)
            chance += luck
            facts += news
        return replace(record, moves=tuple(moves), chance=tuple(chance), outcome=outcome)


class State(Struct):
    options: dict[str, Any]
    seats: list[Seat]
    people: list[Person] = []
    """In the order that they came."""
    host: int = 1
    """A person's id. The first to come gets 1."""
    last_id: int = 0
    deal: Deal | None = None
    played: int = 0
    """The number of the latest match that is over, and so is in the score."""
    score: Score = ()
    barred: tuple[str, ...] = ()
    """The keys of the latest guests whom the host removed."""
    screened: tuple[str, ...] = ()
    """Their clients. A newcomer from one of these needs the host's consent."""

    def fresh_id(self) -> int:
        self.last_id += 1
        return self.last_id


def key_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def state_from_version_1(old: Document) -> Document:
    """In version 1 a seat held its person, nobody watched, and a removal barred an address."""
    seats, people = [], []
    for number, seat in enumerate(old["seats"], 1):
        player = seat["player"]
        if player is None or player["bot"] is not None:
            seats.append({"bot": player})
            continue
        seats.append({"person": number})
        person = {"id": number, "key": seat["key"], "version": 1, "left": not seat["key"]}
        looks = {"name": player["name"], "character": player["character"]}
        people.append(person | looks | {"rematch": seat["rematch"]})
    return {
        "options": old["options"] | {"show_lies": False},
        "seats": seats,
        "people": people,
        "host": old["host"] + 1,
        "last_id": len(seats),
        "deal": old["deal"],
        "played": old["deal"]["number"] - 1 if old["deal"] else 0,
        "screened": old.get("barred", []),
    }
