"""The plain facts of a duel, gathered from one seat's events."""

from collections import Counter

from goblin_bluff.cards import PER_RANK, RANK_OF, RANKS, RESET, Card, Rank, top_ranks
from goblin_bluff.duel import events
from goblin_bluff.duel.view import Known
from goblin_bluff.game import Event


class Sight:
    """What anyone in ``seat`` could write down. Nothing here is a guess."""

    rules: events.DuelStarted

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.ranks = RANKS
        self.hand: list[Card] = []
        self.hp = [0, 0]
        self.deck = 0
        self.discard = 0
        self.plays = 0
        self.claim: Rank = 0
        self.revealed: Counter[Rank] = Counter()
        """Copies turned up since the last shuffle."""
        self.played: Counter[Rank] = Counter()
        """Copies that this seat has played since the last shuffle, and nobody else saw."""
        self.streak = 0
        """Calls in a row that went this seat's way or, below zero, against it."""

    def observe(self, event: Event) -> None:
        match event:
            case events.CardDrawn():
                self.deck = event.deck
                if event.card:
                    self.hand.append(event.card)
            case events.ClaimSet():
                self.claim = event.rank
            case events.CardPlaced() if event.card:
                self.hand.remove(event.card)
                self.played[RANK_OF[event.card]] += 1
            case events.CardDiscarded():
                self.discard = event.discard
                self.plays += 1
            case events.CardRevealed():
                self._see(event)
            case events.KingHit():
                self.hp[event.seat] = event.hp
            case events.DuelStarted():
                self.rules = event
                self.ranks = top_ranks(event.deck)
                self.hp = [event.hp, event.hp]
            case events.HandDealt():
                self.deck = event.deck
                self.hand += event.cards or ()
            case events.DeckRefilled():
                self._shuffle(event.deck)
            case events.ResetPlayed():
                self._shuffle(event.deck)
                self.streak = 0
                if event.seat == self.seat:
                    self.hand.remove(RESET)
            case events.SquareFormed():
                # Those of its cards that were played before the last shuffle stay unseen.
                self.revealed[event.rank] = min(self.discard, PER_RANK)
                self.played[event.rank] = 0

    def held(self, rank: Rank) -> int:
        """The copies of ``rank`` in this seat's hand."""
        return [RANK_OF.get(card) for card in self.hand].count(rank)

    def known(self, rank: Rank) -> Known:
        """The copies of ``rank`` that the other King cannot hold."""
        return Known(self.held(rank), self.revealed[rank], self.played[rank])

    def _see(self, reveal: events.CardRevealed) -> None:
        rank = RANK_OF[reveal.card]
        self.revealed[rank] += 1
        self.played[rank] -= reveal.seat == self.seat
        lost = reveal.loser == self.seat
        self.streak = min(self.streak, 0) - 1 if lost else max(self.streak, 0) + 1

    def _shuffle(self, deck: int) -> None:
        self.deck, self.discard = deck, 0
        self.revealed.clear()
        self.played.clear()
