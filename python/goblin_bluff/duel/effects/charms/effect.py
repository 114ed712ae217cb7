"""Both Kings' charms, tricks and laws as one effect: which moments each point of a duel brings."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from goblin_bluff.cards import RANK_OF, Card, Rank
from goblin_bluff.duel.effects.charms import events
from goblin_bluff.duel.effects.charms.held import Label
from goblin_bluff.duel.effects.charms.rule import HIDDEN, Rule, Stage
from goblin_bluff.duel.effects.charms.state import CharmState, Trigger
from goblin_bluff.duel.play import Cause, Hit, Play
from goblin_bluff.game import Script, View

NEW_CLAIM: Final = "new_claim"
"""A decision among ranks, each written as its number."""
SWAP_CARDS: Final = "swap_cards"

_HIT_MOMENTS: Final[dict[Cause, tuple[str, str]]] = {
    "caught": ("you_are_caught", "you_catch"),
    "wrong_call": ("you_call_in_vain", "your_truth_is_called"),
    "spill": ("rival_sack_spills", "your_sack_spills"),
    "side_match": ("you_lose_a_side_match", "you_win_a_side_match"),
}
"""What a hit is to the King who takes it, and to the other."""


class HeldView(Struct, frozen=True):
    label: Label
    option: str
    """It can be used whenever a decision has this among its options."""
    spent: bool
    """A charm that is sealed, or a trick that has been used."""
    uses_left: int | None
    """``None`` where there is no limit, or the count is its owner's secret."""
    second_claim: bool = False
    """Whether using it takes the view's ``second_claim``."""


class CharmsView(View, frozen=True):
    """The tuples of tuples have an entry for each seat."""

    held: tuple[tuple[HeldView, ...], ...]
    face_up: tuple[tuple[Card, ...], ...]
    second_claim: Rank | None
    forced: str | None
    """The answer that the judge will have to give."""
    coins: int
    """What the viewer's charms have earned in this duel."""
    seen: tuple[object, ...]
    """The viewer's ``SuitSeen``, ``CardSeen`` and ``SackSeen`` that still hold."""
    placed_face_up: Card | None = None
    """The card on the table, if it had lain face up in its player's hand."""


class Charms(CharmState):
    """It must be listed before two sacks, so that it has its say on what goes into them."""

    NAME = "charms"
    face_up: tuple[tuple[Card, ...], ...] = ((), ())
    _second_claim: Rank | None = None

    def on_deal(self) -> None:
        self.bind_sacks()
        self.size_hands_and_sacks()
        for seat, held in enumerate(self.held):
            self.board.announce(events.CharmsShown(seat, tuple(each.label for each in held), held))

    def on_claim(self, play: Play) -> None:
        self.begin_play()
        self._second_claim = None
        self._turn_cards_up()
        if self.standing_stakes > 1:
            play.stakes *= self.standing_stakes
            self.board.announce(events.StakesRaised(play.stakes))
        self.fire_each(self.triggers[play.seat, "you_claim"], play)
        if any(trigger.rule.second_claim for trigger in self._usable(play, play.seat)):
            rolled = self.board.roll_claim(play.seat)
            others = [rank for rank in self.board.ranks if rank != play.claim]
            self._second_claim = rolled if rolled in others else self.board.chance.choice(others)
            self.board.announce(events.SecondClaimOffered(play.seat, self._second_claim))

    def on_placement(self, play: Play) -> None:
        self._second_claim = None
        if play.card in self.face_up[play.seat]:
            play.show("card")
            self.board.piles.reveal(play.card)
            self.board.announce(events.FaceUpPlaced(play.seat, play.card))
            self._turn_cards_up()
        self.fire_each(self.triggers[play.judge, "rival_places"], play)

    def on_belief(self, play: Play) -> None:
        lied = "your_lie_is_believed", "you_smuggle"
        for when in lied if play.lie else ("your_truth_is_believed",):
            play.asides += self.fire_each(self.triggers[play.seat, when], play)

    def on_call(self, play: Play) -> None:
        self.standing_stakes = 1
        for trigger in self.triggers[play.seat, "you_are_caught"]:
            if trigger.stage == Stage.RULING and play.lie:
                self.fire_each([trigger], play)

    def on_damage(self, hit: Hit) -> None:
        for trigger in self._of_hit(hit):
            if Stage.RULING < trigger.stage < Stage.AFTER and hit.amount > 0:
                self.fire_each([trigger], self.board.play, hit)

    def after_damage(self, hit: Hit) -> None:
        board = self.board
        for trigger in self._of_hit(hit):
            rule = trigger.rule
            missed = hit.amount == 0 and rule.when in ("you_are_hit", "rival_is_hit")
            # After a knockout, only what the winner takes away with him is worth firing.
            keepsake = rule.heal or rule.coins or rule.coins_per_rank
            lasts = keepsake and board.kings[trigger.seat].hp > 0
            if trigger.stage == Stage.AFTER and not missed and (board.both_alive or lasts):
                self.fire_each([trigger], board.play, hit)
        if hit.cause == "caught":
            self.caught |= {hit.seat}
        elif hit.cause == "spill":
            self.forget_peeks(hit.seat)

    def on_end_of_play(self, play: Play) -> None:
        self.forget_peeks(play.judge)
        believed = [] if play.called else self.triggers[play.judge, "you_believe"]
        for trigger in believed + self.triggers[0, "a_play_ends"] + self.triggers[1, "a_play_ends"]:
            if self.board.both_alive:
                self.fire_each([trigger], play)

    def on_reset(self) -> None:
        self.peeks = ()

    def offers(self, play: Play, seat: int) -> list[str]:
        return [trigger.held.option for trigger in self._usable(play, seat)]

    def take_offer(self, play: Play, seat: int, option: str) -> Script[None]:
        rule, board = self.use(play, seat, option), self.board
        if rule.second_claim and self._second_claim:
            self._change_claim(play, self._second_claim)
        if rule.swap_claim:
            others = [str(rank) for rank in board.ranks if rank != play.claim]
            [move] = yield (board.umpire.ask(seat, NEW_CLAIM, others),)
            self._change_claim(play, int(move.picks[0]))
        if rule.redraw:
            cards = board.piles.ranked(seat)
            most = min(rule.redraw, len(cards))
            [move] = yield (board.umpire.ask(seat, SWAP_CARDS, cards, most=most),)
            self._swap(seat, move.picks)

    def use(self, play: Play, seat: int, option: str) -> Rule:
        """Fire the rule behind one of :meth:`offers`, short of anything that it asks or rolls."""
        trigger = next(each for each in self._usable(play, seat) if each.held.option == option)
        self.fire_each([trigger], play)
        return trigger.rule

    def view(self, seat: int) -> CharmsView:
        play = self.board.play
        return CharmsView(
            held=tuple(tuple(self._held_views(owner, seat)) for owner in (0, 1)),
            face_up=self.face_up,
            second_claim=self._second_claim,
            forced=play.answers[0] if play and len(play.answers) == 1 else None,
            coins=self.coins[seat] if seat in (0, 1) else 0,
            seen=tuple(event for seer, event in self.peeks if seer == seat),
            placed_face_up=play.card if play and play.shown == "card" else None,
        )

    def _of_hit(self, hit: Hit) -> list[Trigger]:
        taken, dealt = _HIT_MOMENTS.get(hit.cause, ("", ""))
        victim, other = hit.seat, 1 - hit.seat
        keys = (other, dealt), (other, "rival_is_hit"), (victim, taken), (victim, "you_are_hit")
        found = [trigger for key in keys for trigger in self.triggers[key]]
        return sorted(found, key=lambda trigger: trigger.stage)

    def _usable(self, play: Play, seat: int) -> Iterator[Trigger]:
        when = "before_you_place" if seat == play.seat else "before_you_answer"
        for trigger in self.triggers[seat, when]:
            affordable = (trigger.rule.give_hearts or 0) < self.board.kings[seat].hp
            if affordable and trigger.slot not in self.used_in_play and self.ready(trigger, play):
                yield trigger

    def _change_claim(self, play: Play, rank: Rank) -> None:
        play.claim, self._second_claim = rank, None
        self.board.announce(events.ClaimChanged(play.seat, rank))

    def _swap(self, seat: int, cards: tuple[Card, ...]) -> None:
        board = self.board
        for card in cards:
            board.piles.place(seat, card)
            board.piles.clear_centre()
        told = seat, len(cards), len(board.piles.discard)
        board.umpire.confide(seat, events.CardsSwapped(*told, cards), events.CardsSwapped(*told))
        for _ in cards:
            board.draw(seat)
        self._turn_cards_up()

    def _turn_cards_up(self) -> None:
        """A card stays face up until it leaves the hand, and then the highest takes its place."""
        face_up = []
        for seat, shown in enumerate(self.face_up):
            if shown or self.triggers[1 - seat, "always"]:
                hand = self.board.piles.ranked(seat)
                hand.sort(key=lambda card: (card in shown, RANK_OF[card], card), reverse=True)
                if (cards := tuple(hand[: self.passive(1 - seat, "face_up")])) != shown:
                    self.board.announce(events.FaceUpChanged(seat, cards))
                shown = cards
            face_up.append(shown)
        self.face_up = tuple(face_up)

    def _held_views(self, owner: int, viewer: int) -> Iterator[HeldView]:
        for place, held in enumerate(self.held[owner]):
            left = [
                rule.times_a_duel - self.uses.get(((owner, place), index), 0)
                for index, rule in enumerate(held.rules)
                if rule.times_a_duel and (owner == viewer or rule.when not in HIDDEN)
            ]
            spent = (owner, place) in self.spent
            second = any(rule.second_claim for rule in held.rules)
            yield HeldView(held.label, held.option, spent, sum(left) if left else None, second)
