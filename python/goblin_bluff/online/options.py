"""What a host has chosen. Rules never cross the network: the server makes them from these."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from msgspec import to_builtins
from msgspec.structs import replace

from goblin_bluff.ai.bluff import LEVELS, played_by
from goblin_bluff.ai.roster import roster
from goblin_bluff.bluff import CHALLENGE, BluffRules
from goblin_bluff.catalogue import check_game, rules_from
from goblin_bluff.content import Library, Personality
from goblin_bluff.game import Rules
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.options import GAME_OPTIONS, TableOptions
from goblin_bluff.table import Player, Staging, Timers

OCCASION: Final = "online"
READY_SECONDS: Final = 5.0
"""Covers the longest that a screen waits for Ready before it starts a timed side match."""
SLACK_SECONDS: Final = 0.4


class Options:
    """The table's own options and every game's. In messages they are one flat object."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        """Raises ``Refused``, with the cause as its detail, for a bad option or value."""
        try:
            self.table = TableOptions.among(fields)
            check_game(self.table.game)
            games = {game: kind.among(fields) for game, kind in GAME_OPTIONS.items()}
        except ValueError as error:
            raise Refused(Reason.BAD_OPTIONS, str(error)) from None
        self.game = self.table.game
        self._of_game = games[self.game]
        parts = to_builtins([self.table, *games.values(), self._of_game])
        self.fields: dict[str, Any] = {key: part[key] for part in parts for key in part}
        """Every option, with the defaults filled in."""
        if unknown := fields.keys() - self.fields.keys():
            raise Refused(Reason.BAD_OPTIONS, f"no option is called {min(unknown)!r:.40}")

    def rules(self, library: Library) -> Rules:
        """Raises ``Refused``, with the cause as its detail, unless they can be played."""
        try:
            rules = self._of_game.rules(library)
            pace = replace(rules.pace, speed=rules.pace.speed * self.table.speed)
            return rules_from(self.game, to_builtins(replace(rules, pace=pace)))
        except ValueError as error:
            raise Refused(Reason.BAD_OPTIONS, str(error)) from None

    def staging(self, library: Library) -> Staging:
        return replace(self._of_game.staging(library), arena=self.table.arena, occasion=OCCASION)

    def timers(self) -> Timers:
        by_kind = {CHALLENGE: self.table.call_seconds}
        return Timers(self.table.turn_seconds, by_kind, SLACK_SECONDS, READY_SECONDS)

    def bots(self, library: Library) -> dict[str, str]:
        """The computer players on offer: their names in words, by id."""
        known = library.all(Personality)
        names = LEVELS if self.game == BluffRules.GAME else roster(self.game).names(library)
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

    def as_dealt(self, player: Player) -> Player:
        """``player`` as a match seats him. In Bluff a King brings his temperament to his level."""
        if player.bot is None or self.game != BluffRules.GAME:
            return player
        return replace(player, bot=played_by(player.bot, player.character))
