"""Where every card of a duel is, and which of them each seat has seen."""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec import Struct

from goblin_bluff.cards import RANK_OF, RANKS, RESET, Card, Rank
from goblin_bluff.game import WATCHER
from goblin_bluff.game.chance import Chance


class Known(Struct, frozen=True, gc=False):
    """The copies of a rank whose place a seat is sure of."""

    in_hand: int
    revealed: int
    played: int
    """Played by this seat since the last shuffle, and never shown."""

    @property
    def total(self) -> int:
        return self.in_hand + self.revealed + self.played


class RankCount(Struct, frozen=True, gc=False):
    rank: Rank
    known: Known


_NONE_SEEN: Final = tuple(RankCount(rank, Known(0, 0, 0)) for rank in range(RANKS.stop))


class Piles:
    """The deck (top card last), both hands, the card in the centre and the discard."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.deck: list[Card] = []
        self.hands: list[list[Card]] = [[], []]
        self.centre: Card | None = None
        self.discard: list[Card] = []
        self.shuffles = 0
        """How often the discard has gone back into the deck."""
        self._forget()

    def deal(
        self,
        cards: Iterable[Card],
        hand_sizes: Sequence[int],
        stacked_hands: Sequence[Sequence[Card]],
        stacked_draws: Sequence[Card],
    ) -> None:
        """Shuffle and deal ``cards``, then shuffle the Reset Card into what is left."""
        stacked = {*stacked_hands[0], *stacked_hands[1], *stacked_draws}
        self.deck += [card for card in cards if card not in stacked]
        self._chance.shuffle(self.deck)
        for hand, size, sure in zip(self.hands, hand_sizes, stacked_hands, strict=True):
            hand += sure
            while len(hand) < size:
                hand.append(self.deck.pop())
        if RESET not in stacked:
            self.deck.insert(self._chance.below(len(self.deck) + 1), RESET)
        self.deck += reversed(stacked_draws)

    def ranked(self, seat: int) -> list[Card]:
        """The hand of ``seat`` without the Reset Card."""
        return [card for card in self.hands[seat] if card != RESET]

    def draw(self, seat: int) -> Card:
        card = self.deck.pop()
        self.hands[seat].append(card)
        return card

    def place(self, seat: int, card: Card) -> None:
        self.hands[seat].remove(card)
        self.centre = card
        self._unseen[card] = seat
        self._count_gone(seat, card, revealed=0, played=1)

    def reveal(self, card: Card) -> bool:
        """Show a card played since the last shuffle, and say whether it had been unseen."""
        if card not in self._unseen:
            return False
        player = self._unseen.pop(card)
        for seat in self._gone:
            self._count_gone(seat, card, revealed=1, played=-(seat == player))
        return True

    def clear_centre(self) -> int:
        """Discard the card in the centre, and return the size of the discard."""
        assert self.centre is not None
        self.discard.append(self.centre)
        self.centre = None
        return len(self.discard)

    def reshuffle(self) -> None:
        """Shuffle the discard into the deck. Nobody knows where those cards are any more."""
        self.deck += self.discard
        self._chance.shuffle(self.deck)
        self.discard.clear()
        self.shuffles += 1
        self._forget()

    def counts(self, seat: int, ranks: range) -> tuple[RankCount, ...]:
        """What ``seat`` is sure of, for each of ``ranks``."""
        counts = self._gone[seat].copy()
        for card in () if seat == WATCHER else self.hands[seat]:
            if rank := RANK_OF.get(card):
                known = counts[rank].known
                known = Known(known.in_hand + 1, known.revealed, known.played)
                counts[rank] = RankCount(rank, known)
        return tuple(counts[ranks.start : ranks.stop])

    def _count_gone(self, seat: int, card: Card, revealed: int, played: int) -> None:
        counts, rank = self._gone[seat], RANK_OF[card]
        known = counts[rank].known
        counts[rank] = RankCount(rank, Known(0, known.revealed + revealed, known.played + played))

    def _forget(self) -> None:
        self._gone = {seat: list(_NONE_SEEN) for seat in (0, 1, WATCHER)}
        """By seat and rank, the count of the cards that have left the hands."""
        self._unseen: dict[Card, int] = {}
        """The played cards that only their player has seen, and his seat."""
