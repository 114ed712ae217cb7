"""What a host may choose. Rules never cross the network: the server makes them from these."""

from collections.abc import Sequence
from typing import Annotated, Final

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from goblin_bluff.ai.roster import roster
from goblin_bluff.bluff import CHALLENGE, BluffRules
from goblin_bluff.catalogue import rules_from
from goblin_bluff.content import Library, Personality
from goblin_bluff.duel import DuelRules
from goblin_bluff.game import Rules
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.side_matches import DEFAULT, SideMatchRules
from goblin_bluff.side_matches.hall import side_match_pool
from goblin_bluff.table import Player, Staging, Timers

OCCASION: Final = "online"
READY_SECONDS: Final = 5.0
"""Covers the longest that a screen waits for Ready before it starts a timed side match."""
SLACK_SECONDS: Final = 0.4

ID_PATTERN: Final = r"\A[a-z0-9_-]{1,40}\Z"
Id = Annotated[str, Meta(pattern=ID_PATTERN)]
ContentId = Annotated[str, Meta(pattern=r"\A[\w-]{1,255}\Z")]
"""A player's own file may be named in any script."""


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: Id = BluffRules.GAME
    arena: Id = "tavern"
    turn_seconds: Annotated[int, Meta(ge=5, le=300)] = 30
    speed: Annotated[float, Meta(ge=0.5, le=4)] = 1.0
    # Bluff
    seats: Annotated[int, Meta(ge=2, le=6)] = 4
    call_seconds: Annotated[int, Meta(ge=2, le=30)] = 4
    set_aside: bool = False
    # The duel
    ruleset: ContentId = "classic"
    modifiers: Annotated[tuple[ContentId, ...], Meta(max_length=16)] = ()
    side_match: Id = DEFAULT
    timed_side_matches: bool = True

    def rules(self, library: Library) -> Rules:
        """Raises ``Refused``, with the cause as its detail, unless they can be played."""
        try:
            rules = self._rules(library)
            pace = replace(rules.pace, speed=rules.pace.speed * self.speed)
            return rules_from(self.game, to_builtins(replace(rules, pace=pace)))
        except ValueError as error:
            raise Refused(Reason.BAD_OPTIONS, str(error)) from None

    def staging(self, library: Library) -> Staging:
        if self.game == DuelRules.GAME:
            variant = library.variant(self.ruleset, self.modifiers)
            return Staging(self.arena, variant.title, variant.bursts, variant.comedy, OCCASION)
        return Staging(self.arena, self.game.replace("_", " ").title(), occasion=OCCASION)

    def timers(self) -> Timers:
        return Timers(
            self.turn_seconds, {CHALLENGE: self.call_seconds}, SLACK_SECONDS, READY_SECONDS
        )

    def bots(self, library: Library) -> dict[str, str]:
        """The computer players on offer: their names in words, by id."""
        known = library.all(Personality)
        names = roster(self.game).names(library)
        return {name: known[name].name if name in known else name.title() for name in names}

    def bot(self, name: str | None, others: Sequence[Player], library: Library) -> Player:
        """The computer player ``name``, or the usual one, to sit down among ``others``."""
        name = name or roster(self.game).STAND_IN
        if name not in self.bots(library):
            raise Refused(Reason.BAD_OPTIONS, f"no computer player is called {name!r}")
        known, taken = library.all(Personality), {player.character for player in others}
        unseated = (king for king in known.values() if king.character not in taken)
        king = known[name] if name in known else next(unseated)
        return Player(king.name, king.character, name)

    def _rules(self, library: Library) -> Rules:
        match self.game:
            case BluffRules.GAME:
                return BluffRules(seats=self.seats, set_aside=self.set_aside)
            case DuelRules.GAME:
                pool = side_match_pool(self.side_match, timed=self.timed_side_matches)
                return library.variant(self.ruleset, self.modifiers).rules(pool)
            case SideMatchRules.GAME:
                return SideMatchRules(name=self.side_match)
        return rules_from(self.game, {})
