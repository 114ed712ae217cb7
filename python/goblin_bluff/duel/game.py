"""The rules of the duel, in the order they happen."""

from functools import cache
from typing import TYPE_CHECKING, Final

from goblin_bluff.cards import RANK_OF, RESET, Card, Rank, deck_of, top_ranks
from goblin_bluff.duel import events
from goblin_bluff.duel.patterns import SQUARE, Patterns
from goblin_bluff.duel.piles import Piles
from goblin_bluff.duel.view import DuelView
from goblin_bluff.game import Game, Outcome, Script, Umpire
from goblin_bluff.side_matches import SideMatch, side_match

if TYPE_CHECKING:
    from goblin_bluff.duel.rules import DuelRules

PLACE: Final = "place"
JUDGE: Final = "judge"
BELIEVE: Final = "believe"
CALL: Final = "call"
SIDE_MATCH_DAMAGE: Final = 1


@cache
def _pack(size: int) -> tuple[tuple[Rank, ...], tuple[Card, ...]]:
    """The ranks and the cards of a deck of ``size``."""
    ranks = top_ranks(size)
    return tuple(ranks), tuple(deck_of(ranks))


class Duel(Game):
    def __init__(self, umpire: Umpire, rules: "DuelRules") -> None:
        super().__init__(umpire, rules.seats, rules.starter)
        self._rules = rules
        self._ranks, cards = _pack(rules.deck)
        stack = rules.stack
        hands, draws = (stack.hands, stack.draws) if stack else (((), ()), ())
        self.piles = Piles(self.chance, cards, rules.hand, hands, draws)
        self._scripted_claims = iter(stack.claims if stack else ())
        self._patterns = Patterns()
        self._hp = [rules.hp, rules.hp]
        self._turn = self.starter
        self._claim: Rank | None = None
        self._plays = 0
        self._side_match: SideMatch | None = None

    def script(self) -> Script[Outcome]:
        ask, announce, hp = self.umpire.ask, self.umpire.announce, self._hp
        self._open()
        while True:
            seat = self._turn
            self._draw(seat)
            claim = self._claim = self._choose_claim(seat)
            announce(events.ClaimSet(seat, claim))
            [move] = yield (ask(seat, PLACE, self.piles.hands[seat]),)
            [card] = move.picks
            if card == RESET:
                self._reset(seat)
                continue  # The same King draws again, for a new claim.
            self._place(seat, card, claim)
            [move] = yield (ask(1 - seat, JUDGE, (BELIEVE, CALL)),)
            called = move.picks[0] == CALL
            if called:
                self._reveal(seat, card, claim)
            else:
                announce(events.ClaimBelieved(1 - seat))
            self._claim = None
            self._plays += 1
            announce(events.CardDiscarded(self.piles.clear_centre()))
            if (
                self._patterns.add(RANK_OF[card], called)
                and 0 not in hp
                and self._side_match_is_due()
            ):
                yield from self._play_side_match()
            if 0 in hp:
                return Outcome(self._leaders(), "knockout")
            if self._plays >= self._rules.max_plays:
                return Outcome(self._leaders(), "play_limit")
            self._turn = 1 - seat

    def view(self, seat: int) -> DuelView:
        piles, claim, hp = self.piles, self._claim, self._hp
        hand = tuple(piles.hands[seat])
        rival_cards = len(piles.hands[1 - seat])
        placed = piles.centre is not None
        known = None if claim is None else piles.known(seat, claim)
        side_view = self._side_match.view(seat) if self._side_match else None
        return DuelView(
            hand,
            rival_cards,
            (hp[0], hp[1]),
            self._rules.hp,
            len(piles.deck),
            len(piles.discard),
            self._turn,
            claim,
            placed,
            known,
            self._plays,
            side_view,
        )

    def _open(self) -> None:
        rules = self._rules
        self.umpire.announce(
            events.DuelStarted(
                starter=self.starter,
                deck=rules.deck,
                hand=rules.hand,
                hp=rules.hp,
                damage=rules.damage,
                own_claim_one_in=rules.own_claim_one_in,
                stacked=rules.stack is not None,
            )
        )
        deck = len(self.piles.deck)
        for seat, hand in enumerate(self.piles.hands):
            self.umpire.confide(
                seat,
                events.HandDealt(seat, len(hand), deck, tuple(hand)),
                others=events.HandDealt(seat, len(hand), deck),
            )

    def _place(self, seat: int, card: Card, claim: Rank) -> None:
        self.piles.place(seat, card)
        self.umpire.confide(
            seat, events.CardPlaced(seat, claim, card), events.CardPlaced(seat, claim)
        )

    def _draw(self, seat: int) -> None:
        piles = self.piles
        if not piles.deck:
            piles.reshuffle()
            self.umpire.announce(events.DeckRefilled(len(piles.deck)))
        card = piles.draw(seat)
        deck = len(piles.deck)
        self.umpire.confide(seat, events.CardDrawn(seat, deck, card), events.CardDrawn(seat, deck))

    def _choose_claim(self, seat: int) -> Rank:
        """Now and then a rank from the player's own hand, so that a claim is weak evidence."""
        if scripted := next(self._scripted_claims, None):
            return scripted
        if self.chance.below(self._rules.own_claim_one_in):
            return self.chance.choice(self._ranks)
        hand = self.piles.hands[seat]
        ranked = [card for card in hand if card != RESET] if RESET in hand else hand
        return RANK_OF[self.chance.choice(ranked)]

    def _reset(self, seat: int) -> None:
        self.piles.hands[seat].remove(RESET)
        self.piles.reshuffle()
        self._patterns = Patterns()
        self.umpire.announce(events.ResetPlayed(seat, len(self.piles.deck)))

    def _reveal(self, seat: int, card: Card, claim: Rank) -> None:
        """The other King has called: turn the card over, and hit whoever was wrong."""
        judge = 1 - seat
        lie = RANK_OF[card] != claim
        loser = seat if lie else judge
        self.piles.reveal(card)
        self.umpire.announce(events.ClaimCalled(judge))
        self.umpire.announce(events.CardRevealed(seat, claim, card, lie, loser))
        self._hit(loser, self._rules.damage)

    def _side_match_is_due(self) -> bool:
        """Spend any pattern that the last play completed, and say whether play is interrupted."""
        square = self._patterns.take_square()
        grudge = self._rules.grudge and self._patterns.take_grudge()
        if not self._rules.side_matches:
            if square:
                self.umpire.note(events.SquareFormed(square))
            return False
        if square:
            # A card played before the last shuffle may be in a hand again, so it stays unseen.
            for card in self.piles.discard[-SQUARE:]:
                self.piles.reveal(card)
            self.umpire.announce(events.SquareFormed(square))
        elif grudge:
            self.umpire.announce(events.GrudgeFlared())
        return bool(square) or grudge

    def _play_side_match(self) -> Script[None]:
        self._side_match = side_match(self.chance.choice(self._rules.side_matches))(self.umpire)
        outcome = yield from self._side_match.script()
        self._side_match = None
        self._hit(1 - outcome.winners[0], SIDE_MATCH_DAMAGE)

    def _hit(self, seat: int, damage: int) -> None:
        left = self._hp[seat] = max(0, self._hp[seat] - damage)
        self.umpire.announce(events.KingHit(seat, damage, left))

    def _leaders(self) -> tuple[int, ...]:
        first, second = self._hp
        return () if first == second else (int(second > first),)
