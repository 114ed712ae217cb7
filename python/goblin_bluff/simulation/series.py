"""A numbered series of matches between the same players."""

import traceback
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from goblin_bluff.ai import Bot
from goblin_bluff.bluff import BluffRules
from goblin_bluff.content import Library
from goblin_bluff.duel import DuelRules
from goblin_bluff.game import Fact, Match, Move, Outcome, Rules
from goblin_bluff.simulation.calling import Calling
from goblin_bluff.simulation.conduct import Conduct
from goblin_bluff.simulation.entrants import BotError, check_name, enter
from goblin_bluff.simulation.tally import Tally


def play_out(match: Match, bots: Sequence[Bot]) -> Outcome:
    """Have ``bots``, one a seat in order, play a new ``match`` to its end with no pauses."""
    listeners = [(seat, bot.observe) for seat, bot in enumerate(bots)]
    facts: Sequence[Fact] = match.facts
    while True:
        _tell(facts, listeners)
        if match.outcome is not None:
            return match.outcome
        decision = next(iter(match.pending.values()))
        move = bots[decision.seat].decide(decision)
        if not isinstance(move, Move):
            raise TypeError(f"decide() must return decision.answer(...), not {move!r:.40}")
        facts = match.play(move)


def _tell(facts: Sequence[Fact], listeners: Sequence[tuple[int, Callable[..., None]]]) -> None:
    for fact in facts:
        for seat, observe in listeners:
            if (event := fact.heard_by(seat)) is not None:
                observe(event)


class Series:
    """Match ``n`` depends on the seed and ``n`` alone, so any worker may play it.

    Seat 0 always starts and the players move round one seat a match, so each starts in turn.
    """

    def __init__(
        self, rules: Rules, players: Sequence[str], seed: int | str, library: Library
    ) -> None:
        """Raises :class:`BotError` for an unknown player, or too few or too many."""
        if len(players) != rules.seats:
            raise BotError(f"{rules.GAME} needs {rules.seats} players, not {len(players)}")
        self.rules = replace(rules, starter=0)
        self.players = [check_name(rules.GAME, name, library) for name in players]
        self.seed = seed
        self._library = library

    def seat_of(self, player: int, number: int) -> int:
        """Where the ``player``-th of the players sits in match ``number``."""
        return (player + number) % len(self.players)

    def begin(self, number: int) -> tuple[Match, list[Bot]]:
        """Match ``number`` before its first move, and its bots by seat."""
        match = Match(self.rules, f"{self.seed}/{number}")
        bots = [
            enter(self.rules.GAME, name, self.seat_of(player, number), match.seed, self._library)
            for player, name in enumerate(self.players)
        ]
        return match, sorted(bots, key=lambda bot: bot.seat)

    def play(self, numbers: range) -> Tally:
        """Play those matches here and now."""
        players = range(len(self.players))
        wins, draws, conduct, calling = [0 for _ in players], 0, Conduct.none(), Calling()
        for number in numbers:
            winners = self._winners(number, conduct, calling)
            draws += not winners
            for player in players:
                wins[player] += self.seat_of(player, number) in winners
        return Tally(len(numbers), draws, tuple(wins), conduct, calling)

    def _winners(self, number: int, conduct: Conduct, calling: Calling) -> tuple[int, ...]:
        try:
            match, bots = self.begin(number)
            winners = play_out(match, bots).winners
        except Exception as error:  # A programmer's bot may raise anything; show them where.
            trace = "".join(traceback.format_exception(error)).rstrip()
            who = " v ".join(self.players)
            raise BotError(f"match {number + 1} of {who} broke down:\n{trace}") from error
        if isinstance(self.rules, DuelRules):
            conduct.count(match, [self.seat_of(player, number) for player in range(len(bots))])
        elif isinstance(self.rules, BluffRules):
            calling.count(match)
        return winners
