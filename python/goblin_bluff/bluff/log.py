"""The log of a game: every play so far, and what each seat has been seen to do."""

from msgspec import Struct
from msgspec.structs import replace

from goblin_bluff.bluff.events import CardsRevealed
from goblin_bluff.bluff.view import Call, Claim, Conduct, Logged
from goblin_bluff.cards import RANK_OF, Card, Rank


class Play(Struct, frozen=True, gc=False):
    """``seat`` put down ``cards`` as ``rank``. They are secret until they are called."""

    seat: int
    rank: Rank
    cards: tuple[Card, ...]

    @property
    def true_cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if RANK_OF[card] == self.rank)

    @property
    def false_cards(self) -> int:
        return len(self.cards) - len(self.true_cards)


class Log:
    """``entries`` and ``conduct`` are public. ``plays`` holds the real cards of each entry."""

    def __init__(self, seats: int) -> None:
        self.plays: list[Play] = []
        self.entries: tuple[Logged, ...] = ()
        self.conduct = [Conduct()] * seats

    def passed(self, play: Play) -> None:
        """Nobody called ``play``."""
        count = len(play.cards)
        self._add(play, Logged(play.seat, play.rank, count), Claim(play.rank, count))

    def called(self, play: Play, reveal: CardsRevealed, pile: int) -> None:
        """``play`` was turned over, and a ``pile`` of that many cards was taken."""
        count, caller, lie = len(play.cards), reveal.caller, reveal.lie
        self.conduct[caller] = self.conduct[caller].after_call(right=lie)
        call = Call(caller, lie, reveal.loser, play.cards)
        entry = Logged(play.seat, play.rank, count, pile, call)
        self._add(play, entry, Claim(play.rank, count, play.cards, lie))

    def cleared(self, pile: int) -> None:
        """A ``pile`` of that many cards left the game after the latest play."""
        self.entries = (*self.entries[:-1], replace(self.entries[-1], pile=pile))

    def _add(self, play: Play, entry: Logged, claim: Claim) -> None:
        self.plays.append(play)
        self.entries += (entry,)
        self.conduct[play.seat] = self.conduct[play.seat].after_claim(claim)
