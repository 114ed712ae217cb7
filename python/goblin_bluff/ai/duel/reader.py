"""Reads the other King from one seat's events: his cards, his lying and his calling."""

from msgspec import Struct

from goblin_bluff.ai.duel.belief import Belief
from goblin_bluff.ai.duel.calling import Calling
from goblin_bluff.ai.duel.lying import Lying
from goblin_bluff.ai.duel.sight import Sight
from goblin_bluff.cards import PER_RANK, RANK_OF, Rank
from goblin_bluff.content.personality import Insight
from goblin_bluff.duel import events
from goblin_bluff.duel.piles import Known
from goblin_bluff.game import Event


class Reading(Struct, frozen=True):
    """What a seat makes of the claim in front of it, and why."""

    lie: float
    """The chance that it is a lie: he lacks the rank, or has it and bluffs."""
    lacks: float
    """The chance that he held no card of the rank."""
    bluff: float
    """The chance that he would lie now even with the rank in hand."""
    rhythm: float
    """The chance that he lies to a rhythm."""
    known: Known


class Reader:
    """The Reset Card wipes all three models: only the hand, HP and rules are kept."""

    _belief: Belief
    _lying: Lying
    calling: Calling

    def __init__(self, seat: int, memory: float, insight: Insight) -> None:
        self.sight = Sight(seat)
        self._seat = seat
        self._memory = memory
        self._insight = insight

    def observe(self, event: Event) -> None:
        self.sight.observe(event)
        match event:
            case events.CardDrawn():
                self._draw(event)
            case events.ClaimSet() if event.seat != self._seat:
                self._belief.he_must_claim(self._row(event.rank), self.sight.own_claim_rate)
            case events.ClaimSet():
                self._hear_own_claim()
            case events.CardPlaced() if event.seat != self._seat:
                self._hear_placing()
            case events.ClaimBelieved() | events.ClaimCalled() if event.seat != self._seat:
                self._hear_answer(called=isinstance(event, events.ClaimCalled))
            case events.ClaimBelieved():
                self._see_play(None)
            case events.CardRevealed() if event.seat != self._seat:
                self._see_play(RANK_OF[event.card])
            case events.HandDealt(seat=1) | events.ResetPlayed():
                self._start_afresh()
            case events.DeckRefilled():
                self._belief.refill(self._own())
            case events.SquareFormed() if self.sight.revealed[event.rank] == PER_RANK:
                self._belief.rule_out(self._row(event.rank))

    def read(self) -> Reading:
        """The other King's present claim."""
        claim, bluff = self.sight.claim, self._lying.bluff
        lacks = min(max(self._belief.lacks(self._row(claim)), 0.0), 1.0)
        lie = lacks + (1 - lacks) * bluff
        return Reading(lie, lacks, bluff, self._lying.rhythm, self.sight.known(claim))

    def call_chances(self) -> dict[Rank, float]:
        """For each rank, the chance that the other King would now call a claim of it."""
        ranks, revealed = self.sight.ranks, self.sight.revealed
        chances = self.calling.chances(self._belief.table, [revealed.get(r, 0) for r in ranks])
        return dict(zip(ranks, chances.tolist(), strict=True))

    def _start_afresh(self) -> None:
        hand = self.sight.hands[1 - self._seat]
        own = self._own()
        self._belief = Belief(own, hand, self.sight.rules.deck - sum(own) - hand)
        self._lying = Lying(self._insight)
        self.calling = Calling()

    def _draw(self, draw: events.CardDrawn) -> None:
        if draw.card is None:
            self._belief.he_draws(draw.deck + 1)
            return
        rank = RANK_OF.get(draw.card)
        self._belief.i_draw(None if rank is None else self._row(rank), draw.deck + 1)
        if self._memory < 1:
            self._belief.fade(self._memory, self._own(), draw.deck, self.sight.discard)

    def _hear_own_claim(self) -> None:
        """This seat is about to choose a card."""

    def _hear_placing(self) -> None:
        """This seat is about to judge."""

    def _hear_answer(self, called: bool) -> None:
        if self._insight.calls:
            claim = self.sight.claim
            row, revealed = self._row(claim), self.sight.revealed[claim]
            self._belief.weigh(row, self.calling.update(self._belief.table[row], revealed, called))

    def _see_play(self, shown: Rank | None) -> None:
        claim, bluff = self._row(self.sight.claim), self._lying.bluff
        lie = None if shown is None else shown != self.sight.claim
        self._lying.update(self._belief.lacks(claim), lie)
        if shown is None:
            self._belief.he_is_believed(claim, bluff)
        else:
            self._belief.he_is_shown(claim, self._row(shown), bluff)

    def _row(self, rank: Rank) -> int:
        return rank - self.sight.ranks.start

    def _own(self) -> list[int]:
        ranks = [RANK_OF.get(card) for card in self.sight.hand]
        return [ranks.count(rank) for rank in self.sight.ranks]
