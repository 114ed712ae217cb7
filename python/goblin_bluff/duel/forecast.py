"""What a play would lead to, with both Kings' charms, worked out from one seat's events.

It keeps a board of its own and tries the play out on the real effects, so a bot that uses it
allows for every charm, a player's own too, and learns nothing that its seat was not told.
"""

from typing import Final, NamedTuple

from goblin_bluff.cards import COPIES, RANKS, Card, Rank
from goblin_bluff.duel import events as duel
from goblin_bluff.duel.effect import Board
from goblin_bluff.duel.effects import sack
from goblin_bluff.duel.effects.charms import Charms, Held, Rule
from goblin_bluff.duel.effects.charms import events as charm
from goblin_bluff.duel.effects.sack import Goods, Item, Sack
from goblin_bluff.duel.play import Play, Side
from goblin_bluff.game import Umpire
from goblin_bluff.game.chance import Chance

_USUAL_LIE: Final = 10
"""The worth of each of the things that the other sack is supposed to hold."""


class Forecast(NamedTuple):
    """How things would stand after a play. Each pair has an entry for each seat."""

    hp: tuple[int, int]
    sacks: tuple[int, int]
    coins: tuple[int, int]
    """Earned by charms in this play."""
    used_up: tuple[int, int]
    """Uses that it would spend of tricks, and of charms that have only so many a duel."""
    sealed: tuple[int, int]
    side_match: bool


class Forecaster:
    """For a duel with sacks, with or without charms. Tell it every event of ``seat``."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.held: list[tuple[Held, ...]] = [(), ()]
        self.face_up: list[tuple[Card, ...]] = [(), ()]
        self.second_claim: Rank | None = None
        self.play = Play(seat, RANKS.start)
        """The present play: its ``claim``, its ``stakes`` and the ``answers`` left to the judge."""
        self._sacks: list[Sack] = []

    @property
    def hp(self) -> tuple[int, int]:
        return self.board.kings[0].hp, self.board.kings[1].hp

    def sack(self, seat: int) -> Sack:
        """Of the other King's, it holds what is known for sure to be in it."""
        return self._sacks[seat]

    def rule_of(self, option: str) -> Rule:
        """What picking one of this seat's offers would do now."""
        when = "before_you_place" if self.play.seat == self.seat else "before_you_answer"
        held = next(held for held in self.held[self.seat] if held.option == option)
        return next(rule for rule in held.rules if rule.when == when)

    def answers(self, claim: Rank | None = None, using: str | None = None) -> tuple[str, ...]:
        """What the judge of the present play will be left to say, once a card is placed."""
        with self.board.rehearsal():
            return self._placed(COPIES[self.play.claim][0], claim, using).answers

    def outcome(
        self,
        card: Card,
        *,
        called: bool,
        other_sack: int | None = None,
        claim: Rank | None = None,
        using: str | None = None,
    ) -> Forecast:
        """The end of the present play, whoever's it is, if ``card`` is the real one.

        ``other_sack`` is a guess at the other King's total. ``claim`` replaces the present one,
        and ``using`` is an offer that this seat takes first.
        """
        board, charms = self.board, self.charms
        uses, spent, coins = charms.uses, charms.spent, charms.coins
        with board.rehearsal():
            if other_sack is not None:
                self._suppose(other_sack)
            play = self._placed(card, claim, using)
            (board.call if called else board.believe)(play)
            board.end_play(play)
            used_up, sealed = [0, 0], [0, 0]
            for ((seat, place), index), count in charms.uses.items() - uses.items():
                held = self.held[seat][place]
                if held.kind == "trick" or held.rules[index].times_a_duel:
                    used_up[seat] += count - uses.get(((seat, place), index), 0)
            for seat, place in charms.spent - spent:
                sealed[seat] += self.held[seat][place].kind == "charm"
            return Forecast(
                self.hp,
                (self._sacks[0].total, self._sacks[1].total),
                (charms.coins[0] - coins[0], charms.coins[1] - coins[1]),
                (used_up[0], used_up[1]),
                (sealed[0], sealed[1]),
                board.side_match_cause is not None,
            )

    def observe(self, event: object) -> None:
        match event:
            case duel.DuelStarted():
                even = Side(event.hp, event.hp, event.hand, event.damage)
                self.board = Board(Umpire(Chance(0)), event.sides or (even, even), RANKS)
            case sack.SackOpened(seat, limit, damage):
                self._open_sack(seat, limit, damage)
            case duel.KingHit(seat=seat, hp=hp) | duel.KingHealed(seat=seat, hp=hp):
                self.board.kings[seat].hp = hp
            case _:
                self._follow_play(event)
                self._follow_charms(event)
                self._follow_sacks(event)

    def _follow_play(self, event: object) -> None:
        play = self.play
        match event:
            case duel.ClaimSet(seat, rank):
                self.play, self.second_claim = Play(seat, rank), None
                self.charms.begin_play()
            case charm.ClaimChanged(rank=rank):
                play.claim, self.second_claim = rank, None
            case charm.SecondClaimOffered(rank=rank):
                self.second_claim = rank
            case charm.StakesRaised(stakes):
                play.stakes = stakes
            case charm.AnswerForced(answer=answer):
                play.answers = (answer,)
            case duel.CardPlaced(card=card):
                play.put(card or COPIES[play.claim][0])  # An unseen card is taken for the truth.
            case duel.CardRevealed(card=card, lie=lie):
                play.card, play.lie, play.called = card, lie, True
                self.board.history.append(play)
                self.charms.caught |= {play.seat} if lie else set()
            case duel.ClaimBelieved(asides=asides):
                self.board.history.append(play)
                for aside in asides:
                    self.observe(aside)
            case duel.ResetPlayed():
                self.board.history.clear()

    def _follow_charms(self, event: object) -> None:
        match event:
            case charm.CharmsShown(seat=seat, held=held):
                self.held[seat] = held
            case charm.FaceUpChanged(seat, cards):
                self.face_up[seat] = cards
            case charm.CharmSealed(seat, slot):
                self.charms.spent |= {(seat, slot)}
            case charm.CharmFired(seat=seat, slot=slot):
                self.charms.count_use((seat, slot), event.index)
                if seat != self.seat and event.gain:
                    self._put(seat, event.gain)
                for aside in event.asides:
                    self.observe(aside)

    def _follow_sacks(self, event: object) -> None:
        match event:
            case sack.SackFilled(gain):
                self._put(self.seat, gain)
            case sack.SackSpilled(seat) | charm.SackEmptied(seat):
                self._sacks[seat].items = ()
            case charm.SackSeen(goods=goods):
                self._sacks[1 - self.seat].items = tuple(map(Item, goods))
            case charm.SackStolen(seat, goods=goods):
                self._sacks[seat].items += tuple(map(Item, goods))
                self._sacks[1 - seat].items = ()
            case duel.ResetPlayed():
                self._sacks[0].items = self._sacks[1].items = ()

    def _open_sack(self, seat: int, limit: int, damage: int) -> None:
        if seat < len(self._sacks):
            self._sacks[seat].limit = limit
            return
        self._sacks.append(Sack(self.board, Sack.spec((0, 1)[seat], limit=limit, damage=damage)))
        if len(self._sacks) == len(self.held):
            self.charms = Charms(self.board, Charms.spec(held=self.held))
            self.board.effects += [self.charms, *self._sacks]
            self.charms.bind_sacks(already_sized=True)

    def _put(self, seat: int, worth: int) -> None:
        self._sacks[seat].add(Item(Goods(seat, None, None, worth)))

    def _suppose(self, total: int) -> None:
        other = 1 - self.seat
        self._sacks[other].items = ()
        for start in range(0, total, _USUAL_LIE):
            self._put(other, min(_USUAL_LIE, total - start))

    def _placed(self, card: Card, claim: Rank | None, using: str | None) -> Play:
        """A copy of the present play, taken as far as the judge's answer."""
        present, charms = self.play, self.charms
        play = self.board.play = Play(present.seat, claim or present.claim)
        play.stakes, play.answers = present.stakes, present.answers
        play.put(card)
        if using:
            charms.use(play, self.seat, using)
        if not present.card:
            charms.fire_each(charms.triggers[play.judge, "rival_places"], play)
        return play
