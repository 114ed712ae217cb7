"""A duel as one seat, or a watcher, may know it."""

from goblin_bluff.cards import Card, Rank
from goblin_bluff.duel.effect import Board
from goblin_bluff.duel.piles import Known, RankCount
from goblin_bluff.duel.play import PastPlay
from goblin_bluff.game import WATCHER, View
from goblin_bluff.side_matches import SideView


class DuelView(View, frozen=True):
    hand: tuple[Card, ...]
    rival_cards: int
    hp: tuple[int, int]
    max_hp: int
    """The greater of ``max_hps``."""
    deck: int
    discard: int
    turn: int
    claim: Rank | None
    placed: bool
    """Whether the claimed card lies face down in the centre."""
    known: Known | None
    """This seat's count of the claimed rank."""
    plays: int
    side_match: SideView | None
    max_hps: tuple[int, ...] = ()
    cards: tuple[int, ...] = ()
    """How many each seat holds."""
    stakes: int = 1
    """What a call's damage is multiplied by, in the present play."""
    ranks: tuple[RankCount, ...] = ()
    """This seat's count of every rank of the deck."""
    history: tuple[PastPlay, ...] = ()
    """The plays since the deal or the Reset Card, oldest first."""
    effects: tuple[object, ...] = ()
    """The ``View`` of each effect that has one for this seat."""
    notes: tuple[object, ...] = ()
    """Those of the present play, which is not yet in the history."""


def view_of(board: Board, seat: int, turn: int, plays: int, side: SideView | None) -> DuelView:
    """A watcher sits behind seat 0, and sees none of its cards."""
    piles, play, (first, second) = board.piles, board.play, board.kings
    hands, counts = piles.hands, piles.counts(seat, board.ranks)
    return DuelView(
        hand=() if seat == WATCHER else tuple(hands[seat]),
        rival_cards=len(hands[seat != 1]),
        hp=(first.hp, second.hp),
        max_hp=max(first.max_hp, second.max_hp),
        deck=len(piles.deck),
        discard=len(piles.discard),
        turn=turn,
        claim=play.claim if play else None,
        placed=piles.centre is not None,
        known=counts[play.claim - board.ranks.start].known if play else None,
        plays=plays,
        side_match=side,
        max_hps=(first.max_hp, second.max_hp),
        cards=(len(hands[0]), len(hands[1])),
        stakes=play.stakes if play else 1,
        ranks=counts,
        history=tuple([past.lines.get(seat) or past.write_line(seat) for past in board.history]),
        effects=tuple([view for effect in board.effects if (view := effect.view(seat))]),
        notes=tuple(play.notes) if play else (),
    )
