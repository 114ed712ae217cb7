"""The match record: at once the save, the replay and the server's journal."""

from typing import Any, Final, Self

import msgspec
from msgspec import Struct

from goblin_bluff.catalogue import rules_from
from goblin_bluff.game import Match, Move, Outcome, Refusal
from goblin_bluff.migration import Document, Format, VersionError, only_additions
from goblin_bluff.table.verify import as_stored, first_difference

FORMAT: Final = Format[Document](only_additions)
VERSION: Final = FORMAT.version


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
    attempt: int = 1
    """Counts up each time that the player starts the occasion over."""
    ruleset: str = ""
    """The id of a duel's ruleset."""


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
            rules=as_stored(match.rules),
            seed=match.seed,
            players=players,
            staging=staging,
            outcome=match.outcome,
            moves=tuple(match.moves),
            chance=tuple(match.chance.outcomes),
            facts=as_stored(match.facts),
        )

    def continued(self, match: Match) -> Self:
        """This record of ``match``, brought up to date. Only the new events are converted."""
        return msgspec.structs.replace(
            self,
            outcome=match.outcome,
            moves=tuple(match.moves),
            chance=tuple(match.chance.outcomes),
            facts=self.facts + as_stored(match.facts[len(self.facts) :]),
        )

    def heard_by(self, seat: int) -> list[Any]:
        """The events of ``seat`` as they are stored, without a replay."""
        facts = self.facts
        heard = (fact.get("secret" if fact.get("seat") == seat else "public") for fact in facts)
        return [event for event in heard if event is not None]

    def begin(self) -> Match:
        """The match before its first move, with the recorded luck still to come."""
        if self.version != VERSION:
            return self._upgraded().begin()
        try:
            rules = rules_from(self.game, self.rules)
        except ValueError as error:
            raise RecordError(str(error)) from None
        if len(self.players) != rules.seats:
            raise RecordError(f"it names {len(self.players)} players for {rules.seats} seats")
        return Match(rules, self.seed, self.chance)

    def replay(self) -> Match:
        """The match as it stood when recorded, checked against every recorded event."""
        if self.version != VERSION:
            return self._upgraded().replay()
        match = self.begin()
        for number, move in enumerate(self.moves, 1):
            try:
                match.play(move)
            except Refusal as refusal:
                raise RecordError(f"move {number} is refused: {refusal}") from None
        if (index := first_difference(match.facts, self.facts)) is not None:
            raise RecordError(f"event {index + 1} is not what the moves lead to")
        if match.outcome != self.outcome:
            raise RecordError("the outcome is not what the moves lead to")
        return match

    def _upgraded(self) -> "Record":
        try:
            document = FORMAT.upgrade(as_stored(self), self.version)
        except VersionError:
            cause = f"it is version {self.version}; this game reads versions 1 to {VERSION}"
            raise RecordError(cause) from None
        return msgspec.convert(document | {"version": VERSION}, Record)
