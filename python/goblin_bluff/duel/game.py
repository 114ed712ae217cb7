"""The rules of the duel, in the order they happen."""

from collections.abc import Sequence

from goblin_bluff.cards import RESET, Card, deck_of
from goblin_bluff.duel import events
from goblin_bluff.duel.effect import Board
from goblin_bluff.duel.effects import effect_named
from goblin_bluff.duel.play import CALL, JUDGE, PLACE, SIDE_MATCH_DAMAGE, Hit, Play
from goblin_bluff.duel.terms import DuelTerms, Stack
from goblin_bluff.duel.view import DuelView, view_of
from goblin_bluff.game import Game, Outcome, Script, Umpire
from goblin_bluff.side_matches import Stakes, Wager, side_match


class Duel(Game):
    def __init__(self, umpire: Umpire, rules: DuelTerms) -> None:
        super().__init__(umpire, rules.seats, rules.starter)
        self._rules = rules
        self._stack = rules.stack or Stack()
        self._scripted_claims = iter(self._stack.claims)
        self.board = board = Board(
            umpire,
            rules.both_sides,
            rules.ranks,
            own_claims=rules.own_claims,
            side_matches=bool(rules.side_matches),
        )
        board.effects += [effect_named(spec.name)(board, spec) for spec in rules.effects_in_order]
        self.piles = board.piles
        self._turn = self.starter
        self._plays = 0
        self._side_match: Wager | None = None

    def script(self) -> Script[Outcome]:
        board = self.board
        self._deal()
        while True:
            play = self._draw_and_claim(self._turn)
            card = yield from self._ask(play, play.seat, PLACE)
            if card == RESET:
                self._reset(play.seat)
                continue  # The same King draws again, for a new claim.
            self._place(play, card)
            answer = yield from self._ask(play, play.judge, JUDGE)
            if answer == CALL:
                board.call(play)
            else:
                board.believe(play)
            self._discard()
            board.end_play(play)
            if board.side_match_cause and board.both_alive:
                yield from self._play_side_match()
            if not board.both_alive:
                return Outcome(self._leaders(), "knockout")
            if self._plays >= self._rules.max_plays:
                return Outcome(self._leaders(), "play_limit")
            self._turn = play.judge

    def view(self, seat: int) -> DuelView:
        side_view = self._side_match.view(seat) if self._side_match else None
        return view_of(self.board, seat, self._turn, self._plays, side_view)

    def _deal(self) -> None:
        rules, board, stack = self._rules, self.board, self._stack
        board.announce(
            events.DuelStarted(
                starter=self.starter,
                deck=rules.deck,
                hand=rules.hand,
                hp=rules.hp,
                damage=rules.damage,
                own_claim_one_in=rules.own_claim_one_in,
                stacked=rules.stack is not None,
                own_claim_rate=rules.own_claim_rate,
                sides=rules.sides,
            )
        )
        for effect in board.effects:
            effect.on_deal()
        sizes = [king.hand for king in board.kings]
        self.piles.deal(deck_of(rules.ranks), sizes, stack.hands, stack.draws)
        deck = len(self.piles.deck)
        for seat, hand in enumerate(self.piles.hands):
            self.umpire.confide(
                seat,
                events.HandDealt(seat, len(hand), deck, tuple(hand)),
                others=events.HandDealt(seat, len(hand), deck),
            )

    def _draw_and_claim(self, seat: int) -> Play:
        board = self.board
        # One card, unless an effect has changed the size of the hand since his last turn.
        while len(self.piles.hands[seat]) <= board.kings[seat].hand:
            board.draw(seat)
        play = board.play = Play(seat, next(self._scripted_claims, None) or board.roll_claim(seat))
        board.announce(events.ClaimSet(seat, play.claim))
        for effect in board.effects:
            effect.on_claim(play)
        return play

    def _ask(self, play: Play, seat: int, kind: str) -> Script[str]:
        """Ask for a card or an answer. An effect's offer may be taken first, more than once."""
        while True:
            usual: Sequence[str] = self.piles.hands[seat] if kind == PLACE else play.answers
            if kind == JUDGE and len(usual) == 1:
                return usual[0]
            offers = {}
            for effect in self.board.effects:
                for option in effect.offers(play, seat):
                    offers[option] = effect
            [move] = yield (self.umpire.ask(seat, kind, (*usual, *offers)),)
            [pick] = move.picks
            if pick not in offers:
                return pick
            yield from offers[pick].take_offer(play, seat, pick)

    def _reset(self, seat: int) -> None:
        self.piles.hands[seat].remove(RESET)
        self.piles.reshuffle()
        self.board.history.clear()
        self.board.announce(events.ResetPlayed(seat, len(self.piles.deck)))
        for effect in self.board.effects:
            effect.on_reset()

    def _place(self, play: Play, card: Card) -> None:
        seat, claim = play.seat, play.claim
        play.put(card)
        play.shuffles = self.piles.shuffles
        self.piles.place(seat, card)
        self.umpire.confide(
            seat, events.CardPlaced(seat, claim, card), others=events.CardPlaced(seat, claim)
        )
        for effect in self.board.effects:
            effect.on_placement(play)

    def _discard(self) -> None:
        self.board.play = None
        self._plays += 1
        self.board.announce(events.CardDiscarded(self.piles.clear_centre()))

    def _play_side_match(self) -> Script[None]:
        contest = side_match(self.chance.choice(self._rules.side_matches))(self.umpire)
        self._side_match = Wager(contest, self._stakes())
        outcome = yield from self._side_match.script()
        self._side_match = self.board.side_match_cause = None
        self.board.hit(Hit(1 - outcome.winners[0], SIDE_MATCH_DAMAGE, "side_match"))

    def _stakes(self) -> Stakes:
        """Each seat's loss is tried out, so that the cost shown allows for every effect."""
        board = self.board
        hits = [Hit(seat, SIDE_MATCH_DAMAGE, "side_match") for seat in (0, 1)]
        for hit in hits:
            with board.rehearsal():
                board.hit(hit)
        return Stakes(
            reason=effect_named(board.side_match_cause or "").SIDE_MATCH_REASON,
            hp=tuple(king.hp for king in board.kings),
            max_hp=tuple(king.max_hp for king in board.kings),
            damage=tuple(hit.amount for hit in hits),
        )

    def _leaders(self) -> tuple[int, ...]:
        first, second = (king.hp for king in self.board.kings)
        return () if first == second else (int(second > first),)
