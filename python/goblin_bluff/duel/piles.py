"""Where every card of a duel is, and which of them each seat has seen."""

from collections.abc import Iterable, Sequence
from typing import Final

from goblin_bluff.cards import COPIES, RESET, Card, Rank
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
        self._revealed: set[Card] = set()
        self._played: tuple[set[Card], set[Card]] = (set(), set())
        """By seat, the cards it has played that nobody else has seen."""

    def draw(self, seat: int) -> Card:
        card = self.deck.pop()
        self.hands[seat].append(card)
        return card

    def place(self, seat: int, card: Card) -> None:
        self.hands[seat].remove(card)
        self.centre = card
        self._played[seat].add(card)

    def reveal(self, card: Card) -> None:
        self._revealed.add(card)
        self._played[0].discard(card)
        self._played[1].discard(card)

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
        self._revealed.clear()
        self._played = (set(), set())

    def known(self, seat: int, rank: Rank) -> Known:
        copies = _COPIES[rank]
        in_hand = len(copies.intersection(self.hands[seat]))
        return Known(in_hand, len(copies & self._revealed), len(copies & self._played[seat]))
