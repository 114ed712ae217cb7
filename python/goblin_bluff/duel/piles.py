"""Where every card of a duel is, and which of them each seat has seen."""

from collections.abc import Iterable, Sequence
from typing import Final

from goblin_bluff.cards import COPIES, RANK_OF, RANKS, RESET, Card, Rank
from goblin_bluff.duel.view import Known
from goblin_bluff.game.chance import Chance

_COPIES: Final = {rank: frozenset(cards) for rank, cards in COPIES.items()}


class Piles:
    """The deck (top card last), both hands, the card in the centre and the discard."""

    def __init__(
        self,
        chance: Chance,
        cards: Iterable[Card],
        hand_size: int,
        stacked_hands: Sequence[Sequence[Card]],
        stacked_draws: Sequence[Card],
    ) -> None:
        """Shuffle and deal ``cards``, then shuffle the Reset Card into what is left."""
        self._chance = chance
        stacked = {*stacked_hands[0], *stacked_hands[1], *stacked_draws}
        self.deck = [card for card in cards if card not in stacked] if stacked else list(cards)
        chance.shuffle(self.deck)
        self.hands = [list(hand) for hand in stacked_hands]
        for hand in self.hands:
            while len(hand) < hand_size:
                hand.append(self.deck.pop())
        if RESET not in stacked:
            self.deck.insert(chance.below(len(self.deck) + 1), RESET)
        self.deck += reversed(stacked_draws)
        self.centre: Card | None = None
        self.discard: list[Card] = []
        self._forget()

    def draw(self, seat: int) -> Card:
        card = self.deck.pop()
        self.hands[seat].append(card)
        return card

    def place(self, seat: int, card: Card) -> None:
        self.hands[seat].remove(card)
        self.centre = card
        self._unseen[card] = seat
        self._played[seat][RANK_OF[card]] += 1

    def reveal(self, card: Card) -> None:
        """Show a card played since the last shuffle; showing it again changes nothing."""
        if card in self._unseen:
            self._played[self._unseen.pop(card)][RANK_OF[card]] -= 1
            self._revealed[RANK_OF[card]] += 1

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
        self._forget()

    def known(self, seat: int, rank: Rank) -> Known:
        in_hand = len(_COPIES[rank].intersection(self.hands[seat]))
        return Known(in_hand, self._revealed[rank], self._played[seat][rank])

    def _forget(self) -> None:
        """Start the counts, which are indexed by rank, from nothing."""
        self._revealed = [0] * RANKS.stop
        self._played = ([0] * RANKS.stop, [0] * RANKS.stop)
        self._unseen: dict[Card, int] = {}
        """The played cards that only their player has seen, and his seat."""
