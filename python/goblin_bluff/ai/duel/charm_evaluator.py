"""What each card and each answer is worth in a duel with charms, in hearts.

Such a duel is one of a run, in which the player's hearts carry over and the rival has few. So
each King counts hearts won and lost, rather than his chance of winning this one duel.
"""

from collections.abc import Iterable
from statistics import fmean
from typing import Final, NamedTuple

from goblin_bluff.ai.duel import race
from goblin_bluff.ai.duel.charm_reader import CharmReader
from goblin_bluff.ai.duel.evaluator import Answers, Change, Evaluator, Option
from goblin_bluff.cards import COPIES, PER_RANK, RANK_OF, RESET, Card, Rank
from goblin_bluff.duel import CALL

USUAL_CALL: Final = 0.41
"""The chance of a lie at which a call pays, when no charm bears on it."""
RESPONSE: Final = 1.5
"""How sharply the rival is taken to call more, or less, when charms move that chance."""
CUNNING: Final = 0.3
"""How often the rival is taken to have found the very lie that his charms protect best."""
SEAL: Final = 0.4
"""What it is worth, in hearts, to have a charm sealed."""


class Priorities(NamedTuple):
    """What things are worth to a King, in his own hearts. The defaults are a rival's."""

    rival_heart: float = 1.0
    life: float = 0.5
    """Besides the last heart itself."""
    coin: float = 0.0
    trick: float = 0.2
    """Of a trick, or a charm's limited use, that is kept for later."""


SHREWD: Final = Priorities(rival_heart=0.7, life=3, coin=0.012, trick=0.25)
"""The player's, with more duels to come."""


class CharmEvaluator(Evaluator):
    reader: CharmReader

    def __init__(self, reader: CharmReader, priorities: Priorities) -> None:
        super().__init__(reader)
        self._priorities = priorities

    def options(
        self, cards: Iterable[Card] = (), claim: Rank | None = None, using: str | None = None
    ) -> list[Option]:
        """For ``cards``, or the whole hand, after taking the offer ``using`` or another claim."""
        sight, forecaster = self.reader.sight, self.reader.forecaster
        claim, rival = claim or sight.claim, self.reader.smuggling.progress
        options, shown = [], {}
        for card in cards or (card for card in sight.hand if card != RESET):
            lie, loss = RANK_OF[card] != claim, self._missed(card) * self._priorities.rival_heart
            alike = card if self.reader.calls_depend_on_cards else lie
            if alike not in shown:
                shown[alike] = self._change(card, called=True, claim=claim, using=using)
            passed = self._change(card, called=False, claim=claim, using=using)
            believed, called = (self.worth(then, rival) - loss for then in (passed, shown[alike]))
            options.append(Option(card, lie, believed, called, 0))
        answers = forecaster.answers(claim, using)
        call = _leaning(self.reader.call_chances()[claim], options)

        def chance(option: Option) -> float:
            if len(answers) == 1:
                return float(CALL in answers)
            if option.card in forecaster.face_up[sight.seat]:
                return float(option.called < option.believed)
            return call

        return [option._replace(call=chance(option)) for option in options]

    def answers(self, using: str | None = None) -> Answers:
        reader, rival = self.reader, 1 - self.reader.sight.seat
        suspicion, limit = reader.smuggling.suspicion, reader.sight.sacks[rival].limit
        truths, lies = self._probes()
        quiet = self._change(truths[0], called=False, using=using, other=0)._replace(rival=0)
        passed = self.worth(quiet, suspicion.progress_if_passed)
        spill = self._change(lies[0], called=False, using=using, other=limit - 1)._replace(rival=0)
        filled = suspicion.progress_if_true + reader.truth_gain(rival) / limit

        def called(cards: list[Card], progress: float) -> list[float]:
            return [self.worth(self._change(c, called=True, using=using), progress) for c in cards]

        caught = called(lies, suspicion.progress_if_lie)
        return Answers(
            self.worth(quiet, filled),
            passed + suspicion.spills_if_lie * (self.worth(spill, 0) - passed),
            fmean(called(truths, suspicion.progress_if_true)),
            (1 - CUNNING) * fmean(caught) + CUNNING * min(caught),
        )

    def heart(self) -> float:
        return (1 + self._priorities.rival_heart) / 2

    def after_reset(self) -> float:
        return super().after_reset() + self._priorities.trick

    def worth(self, change: Change, rival_progress: float, *, own_turn: bool = True) -> float:
        sight, priorities, sack_gains = self.reader.sight, self._priorities, self.reader.sack_gains
        seat = sight.seat
        own, rival = sight.hp[seat] - change.hurt, sight.hp[1 - seat] - change.dealt
        if own <= 0:
            return -priorities.life - priorities.rival_heart * rival
        if rival <= 0:
            return own + change.extra
        threat = max(rival_progress + change.rival, 0) * min(sack_gains[1 - seat].spill, own)
        promise = self.own_progress(change) * min(sack_gains[seat].spill, rival)
        return own - threat - priorities.rival_heart * (rival - promise) + change.extra

    def _change(
        self,
        card: Card,
        *,
        called: bool,
        claim: Rank | None = None,
        using: str | None = None,
        other: int | None = None,
    ) -> Change:
        """``other`` is what the rival's sack is taken to hold; by default, the best guess."""
        reader, priorities = self.reader, self._priorities
        sight, forecaster = reader.sight, reader.forecaster
        seat, rival = sight.seat, 1 - sight.seat
        limit = sight.sacks[rival].limit
        other = reader.rival_total() if other is None else other
        then = reader.forecast(card, called=called, other_sack=other, claim=claim, using=using)
        progress = race.progress(limit, reader.gains(rival))
        smuggled = not called and forecaster.play.seat == seat
        paid = RANK_OF[card] if smuggled and RANK_OF[card] != (claim or sight.claim) else 0
        # What is kept is worth less as either King nears his end.
        kept = priorities.trick * min(min(sight.hp), 2) / 2
        return Change(
            hurt=sight.hp[seat] - then.hp[seat],
            dealt=sight.hp[rival] - then.hp[rival],
            sack=then.sacks[seat],
            rival=progress[min(then.sacks[rival], limit - 1)] - progress[other],
            extra=priorities.coin * (then.coins[seat] + paid)
            + kept * (then.used_up[rival] - then.used_up[seat])
            + SEAL * (then.sealed[rival] - then.sealed[seat]),
        )

    def _probes(self) -> tuple[list[Card], list[Card]]:
        """Cards that stand for the rival's truths and lies: one of each, unless a charm cares."""
        reader = self.reader
        ranks, claim = reader.sight.ranks, reader.sight.claim
        others = [rank for rank in reversed(ranks) if rank != claim]
        high, low = others[min(1, len(others) - 1)], others[-1]
        truths, lies = [COPIES[claim][0]], [COPIES[high][0]]
        if reader.card:
            return (
                ([reader.card], lies) if RANK_OF[reader.card] == claim else (truths, [reader.card])
            )
        if reader.calls_depend_on_cards:
            near = min(others, key=lambda rank: abs(rank - claim))
            truths.append(COPIES[claim][2])
            lies += [
                COPIES[rank][suit]
                for suit, rank in zip(range(1, PER_RANK), (near, low, high), strict=True)
            ]
        return truths, lies


def _leaning(call: float, options: list[Option]) -> float:
    """The chance of a call, given how much more or less than usual the rival has to gain by one."""
    truths = [option.called - option.believed for option in options if not option.lie]
    lies = [option.believed - option.called for option in options if option.lie]
    if not lies:
        return call
    risked, gained = max(fmean(truths or [1]), 0.1), max(fmean(lies), 0.1)
    lean: float = (gained / risked * USUAL_CALL / (1 - USUAL_CALL)) ** RESPONSE
    return call * lean / (call * lean + 1 - call)
