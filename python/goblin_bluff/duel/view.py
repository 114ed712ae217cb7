"""A duel as one seat, or a watcher, may know it."""

from msgspec import Struct

from goblin_bluff.cards import RANK_OF, Card, Rank
from goblin_bluff.duel.effect import Board
from goblin_bluff.duel.piles import Known
from goblin_bluff.duel.play import Play
from goblin_bluff.game import WATCHER, View
from goblin_bluff.side_matches import SideView


class PastPlay(Struct, frozen=True, gc=False):
    """A line of the history: ``seat`` claimed ``rank``."""

    seat: int
    rank: Rank
    called: bool
    lie: bool | None
    """``None`` while the viewer does not know, as are ``real`` and ``card``."""
    real: Rank | None
    """The real card's rank. A Square shows that without its suit."""
    card: Card | None
    shown: bool
    """Whether the other King knows it too: it was called, spilled or part of a Square."""
    notes: tuple[object, ...]
    """Public events that effects have set beside it."""


class RankCount(Struct, frozen=True, gc=False):
    rank: Rank
    known: Known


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
    piles, play, kings = board.piles, board.play, board.kings
    known = piles.known(seat, board.ranks)
    return DuelView(
        hand=() if seat == WATCHER else tuple(piles.hands[seat]),
        rival_cards=len(piles.hands[seat != 1]),
        hp=(kings[0].hp, kings[1].hp),
        max_hp=max(king.max_hp for king in kings),
        deck=len(piles.deck),
        discard=len(piles.discard),
        turn=turn,
        claim=play.claim if play else None,
        placed=piles.centre is not None,
        known=known[board.ranks.index(play.claim)] if play else None,
        plays=plays,
        side_match=side,
        max_hps=tuple(king.max_hp for king in kings),
        cards=tuple(map(len, piles.hands)),
        stakes=play.stakes if play else 1,
        ranks=tuple(map(RankCount, board.ranks, known)),
        history=tuple(_as_known(past, seat) for past in board.history),
        effects=tuple(filter(None, (effect.view(seat) for effect in board.effects))),
        notes=tuple(play.notes) if play else (),
    )


def _as_known(play: Play, seat: int) -> PastPlay:
    known = "card" if play.seat == seat else play.shown
    return PastPlay(
        seat=play.seat,
        rank=play.claim,
        called=play.called,
        lie=None if known == "nothing" else play.lie,
        real=None if known == "nothing" else RANK_OF[play.card],
        card=play.card if known == "card" else None,
        shown=play.shown != "nothing",
        notes=tuple(play.notes),
    )
