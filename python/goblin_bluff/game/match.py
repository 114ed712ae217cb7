"""One playing of a game: it checks moves and runs the game's script."""

from collections.abc import Sequence

from goblin_bluff.game.base import MatchEnded, Outcome, Rules, View
from goblin_bluff.game.chance import Chance
from goblin_bluff.game.events import Event, Fact
from goblin_bluff.game.moves import Decision, Move, StaleMove
from goblin_bluff.game.umpire import Umpire


class Match:
    """A match of any game. The same rules, seed and moves always give the same match.

    It holds every secret, so only a table, a simulation or a test should hold one.
    """

    def __init__(self, rules: Rules, seed: int | str, recorded_chance: Sequence[int] = ()) -> None:
        self.rules = rules
        self.seed = str(seed)
        self.chance = Chance(self.seed, recorded_chance)
        self.moves: list[Move] = []
        self.pending: dict[int, Decision] = {}
        """The open decisions, by id."""
        self.outcome: Outcome | None = None
        self._umpire = Umpire(self.chance)
        self.facts = self._umpire.facts
        self.game = rules.create(self._umpire)
        self._script = self.game.script()
        self._asked: Sequence[Decision] = ()
        try:
            self._asked = next(self._script)
        except StopIteration as end:
            self._finish(end.value)
        self.pending.update({decision.id: decision for decision in self._asked})

    def play(self, move: Move) -> list[Fact]:
        """Make ``move`` and return what followed, or raise a ``Refusal`` and change nothing."""
        pending, facts = self.pending, self.facts
        decision = pending.get(move.decision)
        if decision is None:
            over = self.outcome is not None
            raise StaleMove("The match is over." if over else "That decision is not open.")
        decision.check(move)
        del pending[decision.id]
        self.moves.append(move)
        if pending:
            return []
        known, asked = len(facts), len(self._asked)
        try:
            self._asked = self._script.send((move,) if asked == 1 else self._in_order_asked())
        except StopIteration as end:
            self._finish(end.value)
        else:
            for decision in self._asked:
                pending[decision.id] = decision
        return facts[known:]

    def view(self, seat: int) -> View:
        """The present moment as ``seat`` may know it."""
        return self.game.view(seat)

    def events(self, seat: int) -> list[Event]:
        """All that ``seat`` has been told so far."""
        return [event for fact in self.facts if (event := fact.heard_by(seat)) is not None]

    def _in_order_asked(self) -> list[Move]:
        by_decision = {move.decision: move for move in self.moves[-len(self._asked) :]}
        return [by_decision[decision.id] for decision in self._asked]

    def _finish(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self._umpire.announce(MatchEnded(outcome.winners, outcome.reason))
