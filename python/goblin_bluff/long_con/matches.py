"""The matches of a run: the rules that each is played by, and what it leaves the player with."""

from collections.abc import Iterator, Sequence
from typing import Final, TypeVar

from goblin_bluff.cards import RANK_OF
from goblin_bluff.duel import DuelRules, events
from goblin_bluff.duel.effects.charms import Charms, Held
from goblin_bluff.duel.effects.charms.events import CharmFired
from goblin_bluff.duel.effects.sack import Sack, SackSpilled
from goblin_bluff.duel.effects.tell import Tell
from goblin_bluff.duel.play import Side
from goblin_bluff.game import Event, Pace
from goblin_bluff.long_con.book import Book
from goblin_bluff.long_con.state import Bonus, Lie, Payout, Rival, SideMatch, State
from goblin_bluff.side_matches import SideMatchEnded, SideMatchRules, Stakes

E = TypeVar("E", bound=Event)

PLAYER: Final = 0
RIVAL: Final = 1
_PACE: Final = Pace(think=0.7)


def rival_holds(book: Book, rival: Rival) -> list[Held]:
    law = [book.kings[rival.king].law] * rival.boss
    charms = [book.wares["charm"][name] for name in rival.charms]
    return [*law, *charms, *(book.wares["trick"][name] for name in rival.tricks)]


def duel_rules(book: Book, state: State, rival: Rival) -> DuelRules:
    numbers, tell = book.numbers, book.kings[rival.king].tell
    own = [book.wares[kind][name] for kind, names in state.held.items() for name in names]
    return DuelRules(
        pace=_PACE,
        own_claim_rate=numbers.own_claim_rate,
        side_matches=numbers.side_matches,
        max_plays=numbers.max_plays,
        sides=(
            Side(state.hearts, state.max_hearts, numbers.hand, damage=1),
            Side(rival.hp, rival.hp, numbers.hand, damage=1),
        ),
        effects=(
            Charms.spec(held=(own, rival_holds(book, rival))),
            *Sack.for_both(numbers.sack, damage=1),
            *([] if tell is None else [Tell.spec(RIVAL, fidget=tell)]),
        ),
    )


def bet_rules(book: Book, place: SideMatch) -> SideMatchRules:
    cost = "Win a charm, or lose a heart."
    if place.stake == "coins":
        cost = "The loser pays {coins} coins."
    stakes = Stakes(reason="A friendly wager.", cost=cost, values={"coins": book.numbers.stake})
    return SideMatchRules(name=place.bet.name, stakes=stakes)


class DuelLog:
    """A finished duel, from the player's own events."""

    def __init__(self, told: Sequence[Event], rival: Rival) -> None:
        asides = [aside for event in told for aside in getattr(event, "asides", ())]
        self._told = [*told, *asides]
        self._rival = rival

    def own(self, kind: type[E], field: str = "seat") -> list[E]:
        """The events of ``kind`` in which ``field`` is the player."""
        return [e for e in self._told if isinstance(e, kind) and getattr(e, field) == PLAYER]

    def lies(self) -> Iterator[Lie]:
        """The player's lies that were believed, in order."""
        lie = None
        for event in self._told:
            match event:
                case events.CardPlaced(rank=claim, card=card):
                    lied = card and RANK_OF[card] != claim
                    lie = (
                        Lie(card, claim, RANK_OF[card], self._rival.king) if card and lied else None
                    )
                case events.ClaimBelieved() if lie:
                    yield lie

    def carry_over(self, state: State, hearts: int) -> None:
        """What the duel leaves the player with, however it ended."""
        state.hearts = hearts
        for fired in self.own(CharmFired):
            if fired.kind == "trick":
                state.held["trick"].remove(fired.id)
        lies = filter(None, (state.best_lie, *self.lies()))
        state.best_lie = max(lies, key=_nerve, default=None)
        reveals = [event for event in self._told if isinstance(event, events.CardRevealed)]
        state.note_best("catches_in_a_duel", sum(e.lie and e.seat == RIVAL for e in reveals))
        state.note_best("biggest_spill", max((e.total for e in self.own(SackSpilled)), default=0))
        contests = [event for event in self._told if isinstance(event, SideMatchEnded)]
        state.count("side_matches_won", sum(event.loser == RIVAL for event in contests))

    def pay(self, book: Book, state: State) -> Payout:
        """Pay for a duel that was won."""
        placed = [event for event in self.own(events.CardPlaced) if event.card]
        state.count("honest_wins", all(RANK_OF[e.card or ""] == e.rank for e in placed))
        state.count("last_heart_wins", state.hearts == 1)
        if self._rival.boss:
            state.count("bosses_beaten")
            state.count("flawless_bosses", not self.own(events.KingHit))
        bonuses = (bonus for bonus in self._bonuses(book, state) if bonus.coins or bonus.hearts)
        payout = Payout(self._rival, tuple(self.lies()), tuple(bonuses))
        state.gain(coins=payout.total, hearts=sum(bonus.hearts for bonus in payout.bonuses))
        return payout

    def _bonuses(self, book: Book, state: State) -> Iterator[Bonus]:
        yield Bonus("purse", self._rival.purse)
        fired = self.own(CharmFired)
        for name in state.held["charm"]:
            coins, hearts = sum(e.coins for e in fired if e.id == name), 0
            for rule in book.wares["charm"][name].rules:
                if rule.when == "you_are_paid":
                    interest = state.coins // rule.interest_per if rule.interest_per else 0
                    coins += (rule.coins or 0) + min(interest, rule.interest_up_to or interest)
                    hearts += rule.heal or 0
            yield Bonus("charm", coins, hearts, name)
        yield Bonus("trick", sum(event.coins for event in fired if event.kind == "trick"))
        if self._rival.boss:
            yield Bonus(
                "boss", hearts=min(book.numbers.boss_heals, state.max_hearts - state.hearts)
            )


def _nerve(lie: Lie) -> tuple[int, int]:
    """The best lie is the one that paid most and, of those, was furthest from the truth."""
    return lie.coins, abs(lie.coins - lie.claim)
