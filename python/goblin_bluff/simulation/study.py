"""Duels watched play by play, secrets included, to measure how bots behave."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from time import thread_time

from msgspec import Struct

from goblin_bluff.ai import Bot
from goblin_bluff.ai.duel.duellist import Judgement
from goblin_bluff.ai.duel.sight import Sight
from goblin_bluff.cards import RANK_OF, RESET
from goblin_bluff.duel import CALL, JUDGE, PLACE
from goblin_bluff.game import Decision, Event, Move
from goblin_bluff.simulation.series import Series, play_out


class Placing(Struct, frozen=True):
    """A card that a bot played face down."""

    forced: bool
    """Whether the hand had no truth in it, or nothing else."""
    lie: bool
    streak: int


class Answer(Struct, frozen=True):
    """A bot's answer to a claim."""

    called: bool
    stated: float | None
    """The chance of a lie that it gave; a habit gives none."""
    known: int
    streak: int
    play: int
    """The number of plays before this one."""


class Study(Struct):
    """How the first of two players behaved, over many duels."""

    wins: list[bool] = []
    placings: list[Placing] = []
    answers: list[tuple[Answer, Placing]] = []
    """Each with the play that it answered."""
    seconds: list[float] = []
    """The CPU time of each decision, with that of hearing the events since the last."""


class _Spy(Bot):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.seat, bot.seed)
        self.placings: list[Placing] = []
        self.answers: list[Answer] = []
        self.seconds: list[float] = []
        self._bot = bot
        self._sight = Sight(bot.seat)
        self._spent = 0.0

    def observe(self, event: Event) -> None:
        self._sight.observe(event)
        started = thread_time()
        self._bot.observe(event)
        self._spent += thread_time() - started

    def decide(self, decision: Decision) -> Move:
        started = thread_time()
        move = self._bot.decide(decision)
        self.seconds.append(self._spent + thread_time() - started)
        self._spent = 0.0
        sight = self._sight
        if decision.kind == PLACE and move.picks != (RESET,):
            forced = sight.held(sight.claim) in (0, len(sight.hand) - (RESET in sight.hand))
            self.placings.append(
                Placing(forced, RANK_OF[move.picks[0]] != sight.claim, sight.streak)
            )
        elif decision.kind == JUDGE:
            reason = self._bot.explain(decision)
            stated = reason.reading.lie if isinstance(reason, Judgement) else None
            known = sight.known(sight.claim).total
            self.answers.append(
                Answer(CALL in move.picks, stated, known, sight.streak, sight.plays)
            )
        return move


def study(contests: Iterable[Series], matches: int) -> Study:
    """Watch the first player of each series through so many ``matches``."""
    found = Study()
    for series in contests:
        for number in range(matches):
            match, bots = series.begin(number)
            spies = [_Spy(bot) for bot in bots]
            seat = series.seat_of(0, number)
            found.wins.append(seat in play_out(match, spies).winners)
            found.placings += spies[seat].placings
            found.answers += zip(spies[seat].answers, spies[1 - seat].placings, strict=True)
            found.seconds += spies[seat].seconds
    return found


def share(happenings: Iterable[float]) -> float | None:
    """The mean, or ``None`` of nothing."""
    values = list(happenings)
    return sum(values) / len(values) if values else None


def deciles(answers: Sequence[tuple[Answer, Placing]]) -> Iterator[tuple[int, int, float, float]]:
    """For each tenth of stated chance in use: its number, claims, mean chance and share of lies."""
    groups: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for answer, placing in answers:
        if answer.stated is not None:
            groups[min(int(answer.stated * 10), 9)].append((answer.stated, placing.lie))
    for tenth, group in sorted(groups.items()):
        stated, lies = map(sum, zip(*group, strict=True))
        yield tenth, len(group), stated / len(group), lies / len(group)
