"""The rules of Bluff, in the order they happen."""

from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from goblin_bluff.bluff import events
from goblin_bluff.bluff.order import in_order, rank_after, ranks_coming
from goblin_bluff.bluff.view import BluffView, Claim, Conduct
from goblin_bluff.cards import RANK_OF, RANKS, Card, deck_of
from goblin_bluff.game import Game, Outcome, Script, Umpire

if TYPE_CHECKING:
    from goblin_bluff.bluff.rules import BluffRules

PLAY: Final = "play"
CHALLENGE: Final = "challenge"
PASS: Final = "pass"
CALL: Final = "call"
MOST_PLAYED: Final = 4
TURNS_SHOWN: Final = 5


class Bluff(Game):
    def __init__(self, umpire: Umpire, rules: "BluffRules") -> None:
        super().__init__(umpire, rules.seats, rules.starter)
        self._rules = rules
        self.hands = [in_order(hand) for hand in self._deal()]
        self.pile: list[Card] = []
        self._aside = len(RANK_OF) - rules.dealt
        self._turn = self.starter
        self._rank = rules.stack.rank if rules.stack else RANKS.start
        self._placed = 0
        self._plays = 0
        self._claimed = dict.fromkeys(RANKS, 0)
        self._conduct = [Conduct()] * rules.seats

    def script(self) -> Script[Outcome]:
        self._open()
        while True:
            seat = self._turn
            cards = yield from self._play(seat)
            callers = yield from self._collect_calls(seat)
            self._resolve(seat, cards, callers)
            if outcome := self._outcome():
                return outcome
            self._turn = (seat + 1) % self._rules.seats
            self._rank = rank_after(self._rank)

    def view(self, seat: int) -> BluffView:
        seats = self._rules.seats
        wait = (seat - self._turn) % seats or (seats if self._placed else 0)
        return BluffView(
            hand=self.hands[seat],
            counts=tuple(map(len, self.hands)),
            turn=self._turn,
            rank=self._rank,
            placed=self._placed,
            pile=len(self.pile),
            aside=self._aside,
            coming=ranks_coming(self._rank, wait, seats, TURNS_SHOWN),
            claimed=tuple(self._claimed.values()),
            conduct=tuple(self._conduct),
            plays_left=self._rules.max_plays - self._plays,
            over=self._outcome() is not None,
        )

    def _deal(self) -> list[list[Card]]:
        """One card at a time from the starter round, so any odd cards move with a rematch."""
        rules = self._rules
        if rules.stack is not None:
            return [list(hand) for hand in rules.stack.hands]
        deck = deck_of()
        self.chance.shuffle(deck)
        firsts = ((seat - self.starter) % rules.seats for seat in range(rules.seats))
        return [deck[first : rules.dealt : rules.seats] for first in firsts]

    def _open(self) -> None:
        seats, stacked = self._rules.seats, self._rules.stack is not None
        self.umpire.announce(
            events.BluffStarted(self.starter, seats, self._rank, self._aside, stacked)
        )
        for seat, hand in enumerate(self.hands):
            dealt = events.HandDealt(seat, len(hand))
            self.umpire.confide(seat, replace(dealt, cards=hand), others=dealt)

    def _play(self, seat: int) -> Script[tuple[Card, ...]]:
        """Out of time, a player puts down the due rank, or else the lowest card."""
        hand = self.hands[seat]
        default = tuple(card for card in hand if RANK_OF[card] == self._rank) or hand[:1]
        most = min(MOST_PLAYED, len(hand))
        [move] = yield [self.umpire.ask(seat, PLAY, hand, default=default, most=most)]
        cards = in_order(move.picks)
        left = self.hands[seat] = tuple(card for card in hand if card not in cards)
        self.pile += cards
        self._placed = len(cards)
        self._claimed[self._rank] += len(cards)
        played = events.CardsPlayed(seat, self._rank, len(cards), len(left), len(self.pile))
        self.umpire.confide(seat, replace(played, cards=cards), others=played)
        return cards

    def _collect_calls(self, seat: int) -> Script[tuple[int, ...]]:
        """Ask all the others at once. Return those who called, clockwise from ``seat``."""
        seats = self._rules.seats
        moves = yield [
            self.umpire.ask((seat + step) % seats, CHALLENGE, (PASS, CALL))
            for step in range(1, seats)
        ]
        return tuple(move.seat for move in moves if move.picks[0] == CALL)

    def _resolve(self, seat: int, cards: tuple[Card, ...], callers: tuple[int, ...]) -> None:
        claim = Claim(self._rank, len(cards))
        if callers:
            caller = callers[0]
            lie = any(RANK_OF[card] != self._rank for card in cards)
            loser = seat if lie else caller
            claim = Claim(self._rank, len(cards), cards, lie)
            self._conduct[caller] = self._conduct[caller].after_call(right=lie)
            self.umpire.announce(events.ClaimCalled(seat, caller, callers))
            self.umpire.announce(events.CardsRevealed(seat, self._rank, cards, lie, caller, loser))
            self._give_pile(loser)
        else:
            self.umpire.announce(events.ClaimPassed(seat))
        self._conduct[seat] = self._conduct[seat].after_claim(claim)
        self._placed = 0
        self._plays += 1

    def _give_pile(self, seat: int) -> None:
        cards = in_order(self.pile)
        self.hands[seat] = in_order(self.hands[seat] + cards)
        self.pile = []
        self._claimed = dict.fromkeys(RANKS, 0)
        taken = events.PileTaken(seat, len(cards), len(self.hands[seat]))
        self.umpire.confide(seat, replace(taken, cards=cards), others=taken)

    def _outcome(self) -> Outcome | None:
        """Nothing is decided while the latest cards may still be called."""
        if self._placed:
            return None
        if not self.hands[self._turn]:
            return Outcome((self._turn,), "went_out")
        if self._plays >= self._rules.max_plays:
            return Outcome(self._holding_fewest(), "play_limit")
        return None

    def _holding_fewest(self) -> tuple[int, ...]:
        fewest = min(map(len, self.hands))
        return tuple(seat for seat, hand in enumerate(self.hands) if len(hand) == fewest)
