"""Reads the other King in a duel with charms, tricks and laws."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from goblin_bluff.ai.duel.reader import Reading
from goblin_bluff.ai.duel.sack_reader import SackReader
from goblin_bluff.cards import COPIES, PER_RANK, RANK_OF, RANKS, Card, Rank
from goblin_bluff.content.personality import Insight
from goblin_bluff.duel import events
from goblin_bluff.duel.effects.charms import Held
from goblin_bluff.duel.effects.charms import events as charm
from goblin_bluff.duel.effects.charms.rule import HIDDEN
from goblin_bluff.duel.effects.sack import SackOpened
from goblin_bluff.duel.forecast import Forecaster
from goblin_bluff.game import Event

_SACK_MOMENTS: Final = frozenset(
    {"you_smuggle", "your_lie_is_believed", "your_truth_is_believed", "your_sack_spills"}
    | {"rival_is_hit"}
)
_CARD_KEYS: Final = frozenset(
    {"suit", "card_at_least", "card_at_most", "off_by_at_most", "smuggle", "coins_per_rank"}
)
_PLENTY: Final = 999


class SackGains(NamedTuple):
    """How fast a King's sack fills and how hard it hits, on average, given his charms."""

    gains: tuple[int, ...]
    """Of a believed lie, for each rank from Two up."""
    truth: float
    """Of a believed truth."""
    spill: int
    """Its damage."""


@lru_cache(maxsize=1024)
def _sack_gains(held: tuple[Held, ...], damage: int) -> SackGains:
    """Try every card out, on a board with no other charms and a sack that never fills."""
    board = Forecaster(0)
    for event in (
        events.DuelStarted(0, 52, 5, _PLENTY, 1, 1, stacked=False),
        charm.CharmsShown(0, (), held),
        SackOpened(0, _PLENTY, damage),
        SackOpened(1, _PLENTY, damage),
        events.ClaimSet(0, RANKS.start),
    ):
        board.observe(event)

    def gain(card: Card, claim: Rank) -> int:
        return board.outcome(card, called=False, claim=claim).sacks[0]

    gains = []
    for rank in RANKS:
        claims = [claim for claim in RANKS if claim != rank][1::3]
        gains.append(round(sum(map(gain, COPIES[rank], claims)) / PER_RANK))
    truths = 0
    for rank in RANKS:  # One after another, so that streaks count.
        card = COPIES[rank][rank % PER_RANK]
        board.observe(events.ClaimSet(0, rank))
        truths += gain(card, rank)
        board.observe(events.CardPlaced(0, rank, card))
        board.observe(events.ClaimBelieved(1))
    board.observe(events.ClaimSet(0, RANKS.start))
    board.observe(SackOpened(0, 1, damage))
    spill = _PLENTY - board.outcome("TS", called=False).hp[1]
    return SackGains(tuple(gains), truths / len(RANKS), spill)


class CharmReader(SackReader):
    def __init__(self, seat: int, memory: float, insight: Insight) -> None:
        super().__init__(seat, memory, insight)
        self.forecaster = Forecaster(seat)
        self.forecast = cache(self.forecaster.outcome)
        self.rival_total = cache(self._rival_total)
        """Both are remembered until the next event."""
        self.sack_gains: list[SackGains] = []
        self.calls_depend_on_cards = False
        """Whether a charm makes a call turn on more than whether the card is a lie."""
        self.card: Card | None = None
        """The rival's card on the table, if this seat has seen it."""
        self.suit: str | None = None
        self._free_answer = True
        self._placed = False

    def observe(self, event: Event) -> None:
        self.forecaster.observe(event)
        self.forecast.cache_clear()
        self.rival_total.cache_clear()
        if isinstance(event, events.HandDealt) and not self.sack_gains:
            self.sack_gains = [self._sack_gains_of(seat) for seat in (0, 1)]
            self.calls_depend_on_cards = any(
                rule.when not in HIDDEN and not _CARD_KEYS.isdisjoint(rule.keys)
                for holding in self.forecaster.held
                for held in holding
                for rule in held.rules
            )
        super().observe(event)
        match event:
            case charm.SackStolen() if event.seat == self._seat:
                self._hear_again(event.goods)
                self._learn_his_total(0)
            case charm.SackEmptied() if event.seat != self._seat:
                self._learn_his_total(0)
                self._mark()

    def gains(self, seat: int) -> tuple[int, ...]:
        return self.sack_gains[seat].gains[-len(self.sight.ranks) :]

    def truth_gain(self, seat: int) -> float:
        return self.sack_gains[seat].truth

    def read(self) -> Reading:
        reading = super().read()
        if self.card:
            return replace(reading, lie=float(RANK_OF[self.card] != self.sight.claim))
        if self.suit:
            lie, true = self.chances_of_suit(reading.lie, self.suit)
            return replace(reading, lie=lie / (lie + true))
        return reading

    def chances_of_suit(self, lie: float, suit: str) -> tuple[float, float]:
        """The chances that the card on the table is of ``suit`` and a lie, and is and is true."""
        sight = self.sight
        unseen = [card[1] for card in COPIES[sight.claim] if not sight.has_seen(card)]
        return lie / PER_RANK, (1 - lie) / len(unseen) if suit in unseen else 0.0

    def _rival_total(self) -> int:
        """The best guess at what his sack holds."""
        return int(self.smuggling.fullness * self.sight.sacks[1 - self._seat].limit)

    def _sack_gains_of(self, seat: int) -> SackGains:
        held = self.forecaster.held[seat]
        bearing = (each for each in held if any(r.when in _SACK_MOMENTS for r in each.rules))
        return _sack_gains(tuple(bearing), self.sight.sacks[seat].damage)

    def _hear(self, event: Event) -> None:
        super()._hear(event)
        rival = 1 - self._seat
        match event:
            case events.ClaimSet():
                self.card = self.suit = None
                self._free_answer, self._placed = True, False
            case charm.AnswerForced() | charm.StakesRaised():
                self._free_answer = False
            case charm.FaceUpPlaced():
                self._free_answer = False
                self.card = event.card if event.seat == rival else None
            case charm.FaceUpChanged() if event.seat == rival:
                for card in event.cards:
                    self._belief.he_holds(self._row(RANK_OF[card]))
            case charm.ClaimChanged() if event.seat == rival:
                self._belief.he_must_claim(self._row(event.rank), self.sight.own_claim_rate)
            case charm.CardsSwapped() if event.seat == rival:
                self._belief.he_throws_away(event.count)
            case charm.CharmFired() if event.seat == rival and event.gain:
                self.smuggling.sack_gains(event.gain / self.sight.sacks[rival].limit)
            case charm.SackStolen() if event.seat == rival:
                self.smuggling.sack_gains(event.total / self.sight.sacks[rival].limit)
            case charm.CharmFired():
                self._peek(event.asides)

    def _peek(self, seen: Sequence[object]) -> None:
        for sighting in seen:
            match sighting:
                case charm.CardSeen(card):
                    self.card = card
                case charm.SuitSeen(suit):
                    self.suit = suit
                case charm.SackSeen(total):
                    self._learn_his_total(total)

    def _learn_his_total(self, total: int) -> None:
        self.smuggling.sack_holds(total / self.sight.sacks[1 - self._seat].limit)
        if self._placed:
            self._hear_placing()

    def _hear_placing(self) -> None:
        super()._hear_placing()
        self._placed = True

    def _hear_answer(self, called: bool) -> None:
        """An answer that was forced, or given at other stakes, says little of his habits."""
        if self._free_answer:
            super()._hear_answer(called)

    def _see_play(self, shown: Rank | None) -> None:
        if shown is None and self.card and not self._hindsight:
            self._hindsight.append(RANK_OF[self.card])
        super()._see_play(shown)
        self._placed = False
