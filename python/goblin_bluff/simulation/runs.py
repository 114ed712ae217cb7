"""A numbered series of runs by one player, and what came of them."""

from collections import Counter
from random import Random

from msgspec import Struct, field
from msgspec.structs import astuple

from goblin_bluff.ai.long_con import RunPlayer
from goblin_bluff.ai.roster import bot_seed, create_bot
from goblin_bluff.content import Library, Personality
from goblin_bluff.duel.events import CardDiscarded
from goblin_bluff.game import Match
from goblin_bluff.long_con import Book, Run
from goblin_bluff.long_con.matches import PLAYER, RIVAL
from goblin_bluff.simulation.series import play_out


class RunReport(Struct):
    """Counts of runs, which add up."""

    runs: int = 0
    wins: int = 0
    plays: int = 0
    """In all their duels."""
    ended: Counter[int] = field(default_factory=Counter)
    """Those that were lost, by the step of the route, from 0."""
    offered: Counter[str] = field(default_factory=Counter)
    """By charm."""
    taken: Counter[str] = field(default_factory=Counter)
    won_with: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "RunReport") -> "RunReport":
        return RunReport(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


class RunTrial(Struct, frozen=True):
    """Run ``n`` depends on the seed and ``n`` alone, so any worker may play it."""

    player: RunPlayer
    book: Book
    library: Library
    seed: int | str
    difficulty: int = 1
    kit: str | None = None
    charms: tuple[str, ...] = ()
    """Given at the start, besides the kit's."""

    def begin(self, number: int) -> Run:
        run = Run.begin(self.book, f"{self.seed}/{number}", self.difficulty, self.kit)
        held = run.state.held["charm"]
        held += [charm for charm in self.charms if charm not in held]
        return run

    def play(self, numbers: range) -> RunReport:
        return sum(map(self._play, numbers), RunReport())

    def _play(self, number: int) -> RunReport:
        run, plays = self.begin(number), 0
        luck, judge = Random(run.state.seed), self.library.get(Personality, "judge")
        while not run.over:
            if (fixture := run.fixture()) is None:
                run.choose(self.player.choose(self.book, run.view(), luck))
                continue
            match = Match(fixture.rules, fixture.seed)
            own = self.player.duellist(judge, run.view(), bot_seed(match.seed, PLAYER))
            rival = create_bot(fixture.rules.GAME, fixture.rival, RIVAL, match.seed, self.library)
            play_out(match, (own, rival))
            plays += sum(isinstance(event, CardDiscarded) for event in match.events(PLAYER))
            run.settle(match)
        state = run.state
        offered, taken = (
            Counter(gift.id for gift in gifts if gift.kind == "charm")
            for gifts in (state.offered, state.taken)
        )
        ended = Counter([] if run.won else [len(state.route) - 1])
        return RunReport(
            1, int(run.won), plays, ended, offered, taken, taken if run.won else Counter()
        )
