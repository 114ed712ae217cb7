"""The level that plans by rule of thumb and remembers what is certain."""

from collections.abc import Sequence
from random import Random
from typing import Final

from goblin_bluff.ai.bluff.player import RARE_WHIM, BluffBot, Intent
from goblin_bluff.bluff import events
from goblin_bluff.bluff.order import rank_after, ranks_coming
from goblin_bluff.cards import RANK_OF, Card, Rank

PADDING: Final = 0.05
"""The chance of slipping a second card under a single one, when the ending does not need it."""
PRESSURE: Final = 0.5
"""The chance of calling a doubtful claim by a seat that may go out on its next turn."""
SMALL_PILE: Final = 4
"""It will lie by choice on to a pile of this many cards or fewer."""


class Hard(BluffBot):
    """Sheds the cards it needs least, follows those it has seen, and presses the leader."""

    REMEMBERS = True

    def choose_play(self, luck: Random) -> Intent:
        return self._play_due(luck) if self.sight.rule.foreseeable else self._play_freely(luck)

    def calls(self, play: events.CardsPlayed, luck: Random) -> bool:
        if play.count > self.memory.could_hold(play.seat, play.rank) or not play.left:
            return True
        doubtful = play.count > self.memory.followed(play.seat, play.rank)
        pressing = doubtful and self._about_to_go_out(play)
        return luck.random() < (PRESSURE if pressing else RARE_WHIM)

    def _about_to_go_out(self, play: events.CardsPlayed) -> bool:
        if not self.sight.rule.foreseeable:
            return play.left == 1
        next_due = rank_after(play.rank, len(self.sight.rivals) + 1)
        return play.left <= self.memory.followed(play.seat, next_due)

    def _play_due(self, luck: Random) -> Intent:
        """Shed the ranks that are due latest, unless another play makes the last one true."""
        sight = self.sight
        [due] = sight.ranks
        coming = ranks_coming(due, 0, len(sight.rivals) + 1)
        honest = sight.hand[due]
        spare = sorted(sight.cards(but=due), key=lambda card: coming.index(RANK_OF[card]))
        plays = [honest[:count] for count in range(len(honest), 0, -1)]
        plays = plays or [[card] for card in reversed(spare)]
        others = [card for card in spare if card not in plays[0]]
        if len(plays[0]) == 1 and len(others) > 1:
            plays.insert(0 if luck.random() < PADDING else len(plays), [*plays[0], others[-1]])
        for cards in plays:
            if _ends_true([card for card in spare + honest if card not in cards], coming):
                return Intent(due, cards)
        return Intent(due, plays[0])

    def _play_freely(self, luck: Random) -> Intent:
        """Be rid of a whole rank each turn, by a lie with a lone card if need be."""
        sight, hand = self.sight, self.sight.hand
        rank = max(
            sight.ranks, key=lambda rank: (len(hand[rank]), self._cover(rank), luck.random())
        )
        if hand[rank]:
            return Intent(rank, hand[rank])
        cards = sight.cards()
        if sight.may_pass and (sight.pile > SMALL_PILE or len(cards) == 1):
            return Intent(rank)
        return Intent(rank, [min(cards, key=lambda card: len(hand[RANK_OF[card]]))])

    def _cover(self, rank: Rank) -> int:
        """How far a lie about ``rank`` is from being disproved by one rival's own cards."""
        return -max(self.memory.followed(rival, rank) for rival in self.sight.rivals)


def _ends_true(cards: Sequence[Card], coming: Sequence[Rank]) -> bool:
    """Whether the last play is honest if each later turn takes its own rank, or the latest card."""
    ranks = [RANK_OF[card] for card in cards]
    for due in coming[1:]:
        honest = due in ranks
        ranks = [rank for rank in ranks if rank != due] if honest else ranks[:-1]
        if not ranks:
            return honest
    return False
