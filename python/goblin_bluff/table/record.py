"""The match record: at once the save, the replay and the server's journal."""

from typing import Any, Final, Self

import msgspec
from msgspec import Struct

from goblin_bluff.catalogue import rules_from
from goblin_bluff.game import Match, Move, Outcome, Refusal

VERSION: Final = 1


class RecordError(ValueError):
    """A record that cannot be replayed, or whose replay differs from what it says happened."""


class Player(Struct, frozen=True):
    """Who sits in a seat."""

    name: str
    character: str = "player"
    """Which King the scenes draw."""
    bot: str | None = None
    """The bot's name on the roster; ``None`` for a person."""


class Staging(Struct, frozen=True):
    """How a match is dressed. Nothing here reaches the rules."""

    arena: str = "tavern"
    title: str = ""
    """The ruleset and modifiers, in words."""
    bursts: int = 1
    comedy: float = 1.0
    occasion: str = "casual"
    """What the match is part of, such as ``casual``, ``hall``, ``ladder`` or ``online``."""
    stage: str = ""
    """Which part of the occasion it is, such as a rung of the Ladder."""


def _plain(value: object) -> Any:
    """``value`` as JSON would give it back, so that stored and fresh data compare equal."""
    return msgspec.json.decode(msgspec.json.encode(value))


class Record(Struct, frozen=True, kw_only=True):
    """A whole match, secrets included: scenes and guests never get one.

    It embeds the resolved rules and every outcome of chance, so it opens after content files,
    the random generator or the bots have changed.
    """

    version: int = VERSION
    game: str
    rules: dict[str, Any]
    seed: str
    players: tuple[Player, ...]
    staging: Staging
    outcome: Outcome | None
    moves: tuple[Move, ...]
    chance: tuple[int, ...]
    facts: list[Any]

    @classmethod
    def of(cls, match: Match, players: tuple[Player, ...], staging: Staging) -> Self:
        return cls(
            game=match.rules.GAME,
            rules=_plain(match.rules),
            seed=match.seed,
            players=players,
            staging=staging,
            outcome=match.outcome,
            moves=tuple(match.moves),
            chance=tuple(match.chance.outcomes),
            facts=_plain(match.facts),
        )

    def begin(self) -> Match:
        """The match before its first move, with the recorded luck still to come."""
        if self.version != VERSION:
            raise RecordError(f"it is version {self.version}; this game reads version {VERSION}")
        try:
            rules = rules_from(self.game, self.rules)
        except ValueError as error:
            raise RecordError(str(error)) from None
        if len(self.players) != rules.seats:
            raise RecordError(f"it names {len(self.players)} players for {rules.seats} seats")
        return Match(rules, self.seed, self.chance)

    def replay(self) -> Match:
        """The match as it stood when recorded, checked against every recorded event."""
        match = self.begin()
        for number, move in enumerate(self.moves, 1):
            try:
                match.play(move)
            except Refusal as refusal:
                raise RecordError(f"move {number} is refused: {refusal}") from None
        facts = _plain(match.facts)
        if facts != self.facts:
            pairs = enumerate(zip(facts, self.facts, strict=False))
            same = next((n for n, (a, b) in pairs if a != b), min(len(facts), len(self.facts)))
            raise RecordError(f"event {same + 1} is not what the moves lead to")
        if match.outcome != self.outcome:
            raise RecordError("the outcome is not what the moves lead to")
        return match
