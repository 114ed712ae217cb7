"""The plain facts of a duel, gathered from one seat's events."""

from collections import Counter
from copy import copy

from goblin_bluff.cards import PER_RANK, RANK_OF, RANKS, RESET, Card, Rank, top_ranks
from goblin_bluff.duel import events
from goblin_bluff.duel.effects.charms import events as charm
from goblin_bluff.duel.effects.sack import LieShown, SackFilled, SackOpened, SackSpilled
from goblin_bluff.duel.piles import Known
from goblin_bluff.game import Event


class Sight:
    """What anyone in ``seat`` could write down. Nothing here is a guess."""

    rules: events.DuelStarted

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.ranks = RANKS
        self.hand: list[Card] = []
        self.hp = [0, 0]
        self.hands = [0, 0]
        """The cards that each King holds between his turns."""
        self.damage = [0, 0]
        """What each King deals when a call goes his way."""
        self.deck = 0
        self.discard = 0
        self.plays = 0
        self.claim: Rank = 0
        self.revealed: Counter[Rank] = Counter()
        """Copies turned up since the last shuffle."""
        self.played: Counter[Rank] = Counter()
        """Copies that this seat has played since the last shuffle, and nobody else saw."""
        self._shown: set[Card] = set()
        self._unshown: set[Card] = set()
        self.streak = 0
        """Calls in a row that went this seat's way or, below zero, against it."""
        self.sacks: dict[int, SackOpened] = {}
        """The rules of each seat's sack, if there are sacks."""
        self.sack = 0
        """The total in this seat's own."""
        self.lies_shown = [0, 0]
        """Each King's lies that were caught or spilled, since the deal or the Reset Card."""
        self.turns = 0
        """This seat's plays since the deal or the Reset Card."""
        self.quiet = [0, 0]
        """Each King's plays that were believed since his sack was last seen to be emptied."""

    def __copy__(self) -> "Sight":
        twin = object.__new__(Sight)
        vars(twin).update(
            (name, copy(value) if isinstance(value, list | dict | set) else value)
            for name, value in vars(self).items()
        )
        return twin

    @property
    def own_claim_rate(self) -> float:
        """The share of claims that are copied from the player's own hand."""
        rate = self.rules.own_claim_rate
        return 1 / self.rules.own_claim_one_in if rate is None else rate

    def observe(self, event: Event) -> None:
        match event:
            case events.CardDrawn():
                self.deck = event.deck
                if event.card:
                    self.hand.append(event.card)
            case events.ClaimSet() | charm.ClaimChanged():
                self.claim = event.rank
            case events.CardPlaced() if event.card:
                self._part_with(event.card)
                self.turns += 1
            case events.ClaimBelieved():
                self.quiet[1 - event.seat] += 1
                self._observe_asides(event.asides)
            case events.CardDiscarded():
                self.discard = event.discard
                self.plays += 1
            case events.CardRevealed():
                self._see(event)
            case events.KingHit() | events.KingHealed():
                self.hp[event.seat] = event.hp
            case events.DuelStarted():
                self._start(event)
            case events.HandDealt():
                self.deck = event.deck
                self.hands[event.seat] = event.count
                self.hand += event.cards or ()
            case events.DeckRefilled():
                self._shuffle(event.deck)
            case events.ResetPlayed():
                self._shuffle(event.deck)
                self.streak = self.sack = self.turns = 0
                self.lies_shown, self.quiet = [0, 0], [0, 0]
                if event.seat == self.seat:
                    self.hand.remove(RESET)
            case events.SquareFormed():
                # Those of its cards that were played before the last shuffle stay unseen.
                self.revealed[event.rank] = min(self.discard, PER_RANK)
                self.played[event.rank] = 0
            case SackOpened():
                self.sacks[event.seat] = event
            case SackFilled():
                self.sack = event.total
            case SackSpilled() | charm.SackEmptied():
                self.quiet[event.seat] = 0
                if event.seat == self.seat:
                    self.sack = 0
            case LieShown(card=str(card)):
                self.lies_shown[event.seat] += RANK_OF[card] != event.rank
                if event.seen:
                    self._count(card)
            case charm.CharmFired():
                self._observe_asides(event.asides)
            case charm.FaceUpPlaced():
                self._count(event.card)
            case charm.CardsSwapped():
                self.discard = event.discard
                for card in event.cards or ():
                    self._part_with(card)
            case charm.SackStolen():
                self.quiet[1 - event.seat] = 0
                self.sack = self.sack + event.total if event.seat == self.seat else 0

    def held(self, rank: Rank) -> int:
        """The copies of ``rank`` in this seat's hand."""
        return [RANK_OF.get(card) for card in self.hand].count(rank)

    def has_seen(self, card: Card) -> bool:
        """Whether this seat knows that the other King cannot hold ``card``."""
        return card in self.hand or card in self._shown or card in self._unshown

    def known(self, rank: Rank) -> Known:
        """The copies of ``rank`` that the other King cannot hold."""
        return Known(self.held(rank), self.revealed[rank], self.played[rank])

    def _start(self, rules: events.DuelStarted) -> None:
        self.rules = rules
        self.ranks = top_ranks(rules.deck)
        sides = rules.sides or (rules, rules)
        self.hp = [side.hp for side in sides]
        self.hands = [side.hand for side in sides]
        self.damage = [side.damage for side in sides]

    def _observe_asides(self, asides: tuple[object, ...]) -> None:
        for aside in asides:
            if isinstance(aside, Event):
                self.observe(aside)

    def _part_with(self, card: Card) -> None:
        self.hand.remove(card)
        self._unshown.add(card)
        self.played[RANK_OF[card]] += 1

    def _count(self, card: Card) -> None:
        if card not in self._shown:
            self._shown.add(card)
            self.revealed[RANK_OF[card]] += 1
            self.played[RANK_OF[card]] -= card in self._unshown

    def _see(self, reveal: events.CardRevealed) -> None:
        self._count(reveal.card)
        self.lies_shown[reveal.seat] += reveal.lie
        lost = reveal.loser == self.seat
        self.streak = min(self.streak, 0) - 1 if lost else max(self.streak, 0) + 1

    def _shuffle(self, deck: int) -> None:
        self.deck, self.discard = deck, 0
        self.revealed.clear()
        self.played.clear()
        self._shown, self._unshown = set(), set()
