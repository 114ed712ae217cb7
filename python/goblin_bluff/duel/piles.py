"""Where every card of a duel is, and which of them each seat has seen."""

from collections.abc import Iterable, Sequence

from goblin_bluff.cards import COPIES, RESET, Card, Rank
from goblin_bluff.duel.view import Known
from goblin_bluff.game.chance import Chance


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
        self.deck = [card for card in cards if card not in stacked]
        chance.shuffle(self.deck)
        self.hands = [
            [*hand, *(self.deck.pop() for _ in range(hand_size - len(hand)))]
            for hand in stacked_hands
        ]
        if RESET not in stacked:
            self.deck.insert(chance.below(len(self.deck) + 1), RESET)
        self.deck += reversed(stacked_draws)
        self.centre: Card | None = None
        self.discard: list[Card] = []
        self._revealed: set[Card] = set()
        self._played_by: dict[Card, int] = {}

    def draw(self, seat: int) -> Card:
        card = self.deck.pop()
        self.hands[seat].append(card)
        return card

    def place(self, seat: int, card: Card) -> None:
        self.hands[seat].remove(card)
        self.centre = card
        self._played_by[card] = seat

    def reveal(self, cards: Iterable[Card]) -> None:
        self._revealed.update(cards)

    def clear_centre(self) -> None:
        assert self.centre is not None
        self.discard.append(self.centre)
        self.centre = None

    def reshuffle(self) -> None:
        """Shuffle the discard into the deck. Nobody knows where those cards are any more."""
        self.deck += self.discard
        self._chance.shuffle(self.deck)
        self.discard.clear()
        self._revealed.clear()
        self._played_by.clear()

    def known(self, seat: int, rank: Rank) -> Known:
        in_hand = revealed = played = 0
        for card in COPIES[rank]:
            if card in self._revealed:
                revealed += 1
            elif card in self.hands[seat]:
                in_hand += 1
            elif self._played_by.get(card) == seat:
                played += 1
        return Known(in_hand, revealed, played)
