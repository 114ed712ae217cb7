"""The rules of Bluff, in the order they happen."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from goblin_bluff.bluff import events
from goblin_bluff.bluff.calls import nearest_call, quickest_call
from goblin_bluff.bluff.ending import ending_of
from goblin_bluff.bluff.log import Log, Play
from goblin_bluff.bluff.order import best_claim, in_order, rank_after, ranks_coming
from goblin_bluff.bluff.race import Race
from goblin_bluff.bluff.resolved import ResolvedRules
from goblin_bluff.bluff.view import BluffView, Ending
from goblin_bluff.cards import RANK_OF, RANKS, Card, Rank
from goblin_bluff.game import Decision, Game, Move, Outcome, Script, Umpire

PLAY: Final = "play"
NAME_RANK: Final = "name_rank"
CHALLENGE: Final = "challenge"
PASS: Final = "pass"
CALL: Final = "call"
MOST_PLAYED: Final = 4
TURNS_SHOWN: Final = 5
LONGER_LOOK_SECONDS: Final = 5.0
"""Added to the time for calling a last play."""


class Bluff(Game):
    def __init__(self, umpire: Umpire, rules: ResolvedRules) -> None:
        super().__init__(umpire, rules.seats, rules.starter)
        self._rules = rules
        self.hands = rules.deal(self.chance, self.starter)
        self.pile: list[Card] = []
        self.cleared: list[Card] = []
        """The piles that have left the game."""
        self._race = Race(rules.seats, play_on=rules.play_on)
        self._log = Log(rules.seats)
        self._turn = self.starter
        self._last_rank = rank_after(rules.first_rank, -1)
        self._chosen: tuple[Card, ...] = ()
        self._placed = 0
        self._passed: tuple[int, ...] = ()
        self._claimed = dict.fromkeys(RANKS, 0)
        self._ending: Ending | None = None

    def script(self) -> Script[Outcome]:
        self._open()
        while True:
            seat = self._turn
            cards = yield from self._choose_cards(seat)
            if not cards:
                self._turn = self._pass_turn(seat)
                continue
            rank = yield from self._name_rank(seat, cards)
            play = self._put_down(Play(seat, rank, cards))
            calls = yield from self._collect_calls(seat)
            next_up = self._settle_call(play, calls) if calls else self._let_stand(play)
            self._placed = 0
            if not self.hands[seat]:
                self._go_out(seat)
            if self._race.is_over or len(self._log.plays) >= self._rules.max_plays:
                return self._finish()
            self._turn = self._race.lead(next_up)

    def view(self, seat: int) -> BluffView:
        rules, seated = self._rules, 0 <= seat < self._rules.seats
        ranks = () if self._placed or self._ending else self._allowed()
        rank = 0 if len(ranks) > 1 else ranks[0] if ranks else self._last_rank
        return BluffView(
            hand=self.hands[seat] if seated else (),
            counts=tuple(map(len, self.hands)),
            turn=self._turn,
            rank=rank,
            placed=self._placed,
            pile=len(self.pile),
            aside=len(RANK_OF) - rules.dealt + len(self.cleared),
            coming=self._coming(seat, rank) if seated and rules.ranks.foreseeable else (),
            claimed=tuple(self._claimed.values()),
            conduct=tuple(self._log.conduct),
            plays_left=rules.max_plays - len(self._log.plays),
            over=self._ending is not None,
            rank_rule=rules.ranks.name,
            quickest_call=rules.quickest_call,
            ranks=ranks,
            chosen=self._chosen if seat == self._turn else (),
            passed=self._passed,
            out=self._race.out,
            log=self._log.entries,
            ending=self._ending,
        )

    def extra_seconds(self, decision: Decision) -> float:
        last_play = decision.kind == CHALLENGE and not self.hands[self._turn]
        return LONGER_LOOK_SECONDS if last_play else 0.0

    def _open(self) -> None:
        rules = self._rules
        started = events.BluffStarted(
            starter=self.starter,
            seats=rules.seats,
            rank=rules.first_rank,
            aside=len(RANK_OF) - rules.dealt,
            stacked=rules.stacked is not None,
            ranks=rules.ranks.name,
            quickest_call=rules.quickest_call,
            play_on=rules.play_on,
        )
        self.umpire.announce(started)
        for seat, hand in enumerate(self.hands):
            dealt = events.HandDealt(seat, len(hand))
            self.umpire.confide(seat, replace(dealt, cards=hand), others=dealt)

    def _choose_cards(self, seat: int) -> Script[tuple[Card, ...]]:
        """Out of time, a player passes, or else plays true cards, or else the lowest card."""
        hand = self.hands[seat]
        rank = best_claim(hand, self._allowed())
        honest = tuple(card for card in hand if RANK_OF[card] == rank)
        may_pass = self._rules.ranks.may_pass(len(self.pile))
        least, default = (0, ()) if may_pass else (1, honest or hand[:1])
        most = min(MOST_PLAYED, len(hand))
        [move] = yield [self.umpire.ask(seat, PLAY, hand, default, least, most)]
        return in_order(move.picks)

    def _pass_turn(self, seat: int) -> int:
        """Return who goes next. A play that all the others pass on clears the pile."""
        self._passed += (seat,)
        self.umpire.announce(events.TurnPassed(seat))
        player = self._log.plays[-1].seat
        if len(self._passed) < len(self._race.after(player)):
            return self._race.after(seat)[0]
        cards = self._lift_pile()
        self.cleared += cards
        self._log.cleared(len(cards))
        self.umpire.announce(events.PileCleared(player, len(cards)))
        return self._race.lead(player)

    def _name_rank(self, seat: int, cards: tuple[Card, ...]) -> Script[Rank]:
        """Nobody is told anything in between, so the others see rank and cards as one play."""
        ranks = self._allowed()
        if len(ranks) == 1:
            return ranks[0]
        self._chosen = cards
        default = (str(best_claim(cards, ranks)),)
        [move] = yield [self.umpire.ask(seat, NAME_RANK, map(str, ranks), default)]
        self._chosen = ()
        return int(move.picks[0])

    def _put_down(self, play: Play) -> Play:
        seat, rank, cards = play.seat, play.rank, play.cards
        left = self.hands[seat] = tuple(card for card in self.hands[seat] if card not in cards)
        self.pile += cards
        self._last_rank, self._placed, self._passed = rank, len(cards), ()
        self._claimed[rank] += len(cards)
        played = events.CardsPlayed(seat, rank, len(cards), len(left), len(self.pile))
        self.umpire.confide(seat, replace(played, cards=cards), others=played)
        return play

    def _collect_calls(self, seat: int) -> Script[list[Move]]:
        """Ask all the others at once. Return their calls, clockwise from ``seat``."""
        others = self._race.after(seat)
        moves = yield [self.umpire.ask(other, CHALLENGE, (PASS, CALL)) for other in others]
        return [move for move in moves if move.picks[0] == CALL]

    def _let_stand(self, play: Play) -> int:
        """Leave the cards on the pile, and return who goes next."""
        self._log.passed(play)
        self.umpire.announce(events.ClaimPassed(play.seat))
        return self._race.after(play.seat)[0]

    def _settle_call(self, play: Play, calls: Sequence[Move]) -> int:
        """Turn the cards over and give the pile away. Return who leads."""
        called = (quickest_call if self._rules.quickest_call else nearest_call)(play.seat, calls)
        caller, lie = called.caller, play.false_cards > 0
        loser = play.seat if lie else caller
        reveal = events.CardsRevealed(
            play.seat, play.rank, play.cards, lie, caller, loser, play.true_cards
        )
        self.umpire.announce(called)
        self.umpire.announce(reveal)
        cards = self._lift_pile()
        self.hands[loser] = in_order(self.hands[loser] + cards)
        self._log.called(play, reveal, len(cards))
        taken = events.PileTaken(loser, len(cards), len(self.hands[loser]))
        self.umpire.confide(loser, replace(taken, cards=cards), others=taken)
        if self._rules.ranks.winner_leads:
            return caller if lie else play.seat
        return self._race.after(play.seat)[0]

    def _go_out(self, seat: int) -> None:
        place = self._race.go_out(seat)
        if not self._race.is_over:
            self.umpire.announce(events.WentOut(seat, place))

    def _finish(self) -> Outcome:
        held = [len(hand) for hand in self.hands]
        self._ending = ending_of(self._log, self._race, held, show_lies=self._rules.show_lies)
        winners = tuple(seat for seat, place in enumerate(self._ending.places) if place == 1)
        return Outcome(winners, "went_out" if self._race.is_over else "play_limit")

    def _allowed(self) -> tuple[Rank, ...]:
        return self._rules.ranks.allowed(self._last_rank, len(self.pile))

    def _lift_pile(self) -> tuple[Card, ...]:
        cards, self.pile = in_order(self.pile), []
        self._claimed, self._passed = dict.fromkeys(RANKS, 0), ()
        return cards

    def _coming(self, seat: int, rank: Rank) -> tuple[Rank, ...]:
        """The ranks of the next turns of ``seat``, unless somebody goes out first."""
        order = [self._turn, *self._race.after(self._turn)]
        if seat not in order:
            return ()
        wait = order.index(seat) or (len(order) if self._placed else 0)
        return ranks_coming(rank, wait, len(order), TURNS_SHOWN)
