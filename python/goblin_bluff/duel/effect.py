"""Effects, which are rules that act at named points of a duel, and the board that they act on."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, Final, Literal, TypeVar

import msgspec
from msgspec import Struct

from goblin_bluff.cards import RANK_OF, Rank
from goblin_bluff.duel import events
from goblin_bluff.duel.piles import Piles
from goblin_bluff.duel.play import Hit, King, Play, Side
from goblin_bluff.game import Event, Script, Umpire, View

E = TypeVar("E", bound="Effect")

LONGEST_CHAIN: Final = 8
"""Hits that one hit may set off, directly or through others. Any more are not dealt."""


class EffectSpec(Struct, frozen=True, forbid_unknown_fields=True):
    """An effect as the rules name it, and so as a record keeps it."""

    name: str
    seat: Literal[0, 1] | None = None
    """Its owner, if it has one."""
    settings: dict[str, Any] = {}


class Effect:
    """One rule with its own state and events. A subclass overrides the points that it needs.

    The points come in the order that they are written here. At each, effects act in the order of
    ``DuelRules.effects_in_order``. State is kept in attributes that are replaced, never changed in
    place, so that ``Board.rehearsal`` can put it back.
    """

    BY_NAME: ClassVar[dict[str, type["Effect"]]] = {}
    NAME: ClassVar[str]
    SIDE_MATCH_REASON: ClassVar[str] = "A challenge is thrown down!"
    """What the booth says of a side match that this effect calls for."""

    class Settings(Struct, frozen=True, forbid_unknown_fields=True):
        """An effect's numbers. One that has any defines its own class of this name."""

    def __init_subclass__(cls) -> None:
        if "NAME" in vars(cls):
            Effect.BY_NAME[cls.NAME] = cls

    def __init__(self, board: "Board", spec: EffectSpec) -> None:
        self.board = board
        self.seat: int | None = spec.seat

    @classmethod
    def spec(cls, seat: Literal[0, 1] | None = None, **settings: object) -> EffectSpec:
        """This effect for ``DuelRules.effects``, with every default written out."""
        whole = msgspec.convert(msgspec.to_builtins(settings), cls.Settings)
        return EffectSpec(cls.NAME, seat, msgspec.json.decode(msgspec.json.encode(whole)))

    @classmethod
    def settings_in(cls, spec: EffectSpec) -> Any:
        """The ``Settings`` that ``spec`` holds, or a ``ValueError`` that says what is wrong."""
        try:
            return msgspec.convert(spec.settings, cls.Settings)
        except msgspec.ValidationError as error:
            raise ValueError(f"the effect {spec.name}: {error}") from None

    def on_deal(self) -> None:
        """The duel is announced, and hands are about to be dealt."""

    def on_claim(self, play: Play) -> None:
        """The player has drawn, and the claim is announced."""

    def on_placement(self, play: Play) -> None:
        """The card is face down."""

    def on_belief(self, play: Play) -> None:
        """The claim is about to be believed. What depends on the card goes in ``play.asides``."""

    def on_call(self, play: Play) -> None:
        """The claim is called, and the card is about to be turned over."""

    def on_damage(self, hit: Hit) -> None:
        """A King is about to be hit, for any cause."""

    def after_damage(self, hit: Hit) -> None:
        """The hit has landed, even if for nothing."""

    def on_end_of_play(self, play: Play) -> None:
        """The card is discarded. A side match, if one is called for, comes next."""

    def on_reset(self) -> None:
        """The Reset Card is played."""

    def offers(self, play: Play, seat: int) -> Iterable[str]:
        """More options for the decision that ``seat`` is about to be asked."""
        return ()

    def take_offer(self, play: Play, seat: int, option: str) -> Script[None]:
        """One of its offers was picked. It may ask more; then the decision is asked again."""
        yield from ()

    def view(self, seat: int) -> View | None:
        """Its state as ``seat`` may know it, if there is any to draw."""
        return None


class Board:
    """The state of a duel, and the rulings that its script and its effects share."""

    def __init__(
        self,
        umpire: Umpire,
        sides: Sequence[Side],
        ranks: range,
        *,
        own_claims: tuple[int, int] = (0, 1),
        side_matches: bool = True,
    ) -> None:
        """``own_claims`` says how many claims, out of how many, copy a card in hand."""
        self.umpire = umpire
        self._own_claims = own_claims
        self.chance = umpire.chance
        self.announce = umpire.announce
        self.ranks = ranks
        self.kings = [King(side.hp, side.max_hp, side.hand, side.damage) for side in sides]
        self.piles = Piles(self.chance)
        self.effects: list[Effect] = []
        self.play: Play | None = None
        """The play in progress, from its claim until its card is discarded."""
        self.history: list[Play] = []
        """The answered plays since the deal or the Reset Card, ending with the present one."""
        self.has_side_matches = side_matches
        self.side_match_cause: str | None = None
        """The name of the effect that has called for a side match, until that is over."""
        self._chain = 0

    @property
    def both_alive(self) -> bool:
        return self.kings[0].hp > 0 and self.kings[1].hp > 0

    def find(self, kind: type[E], seat: int) -> list[E]:
        """The effects of ``kind`` that belong to ``seat``."""
        return [each for each in self.effects if isinstance(each, kind) and each.seat == seat]

    def draw(self, seat: int) -> None:
        piles = self.piles
        if not piles.deck:
            piles.reshuffle()
            self.announce(events.DeckRefilled(len(piles.deck)))
        card, deck = piles.draw(seat), len(piles.deck)
        self.umpire.confide(seat, events.CardDrawn(seat, deck, card), events.CardDrawn(seat, deck))

    def roll_claim(self, seat: int) -> Rank:
        """At the ruleset's rate a rank from the player's own hand, so that a claim is evidence."""
        so_many, out_of = self._own_claims
        if self.chance.below(out_of) < so_many:
            return RANK_OF[self.chance.choice(self.piles.ranked(seat))]
        return self.chance.choice(self.ranks)

    def count_as_seen(self, play: Play) -> bool:
        """Reveal a past play's card, and say whether that is news of where a card is.

        One played before the last shuffle may be in a hand again, so it stays uncounted.
        """
        return play.shuffles == self.piles.shuffles and self.piles.reveal(play.card)

    def believe(self, play: Play) -> None:
        self.history.append(play)
        for effect in self.effects:
            effect.on_belief(play)
        believed = events.ClaimBelieved(play.judge)
        if play.asides:
            secret = events.ClaimBelieved(play.judge, tuple(play.asides))
            self.umpire.confide(play.seat, secret, others=believed)
        else:
            self.announce(believed)

    def call(self, play: Play) -> None:
        """Turn the card over, and hit whoever was wrong."""
        play.called = True
        play.show("card")
        self.history.append(play)
        self.announce(events.ClaimCalled(play.judge))
        for effect in self.effects:
            effect.on_call(play)
        self.piles.reveal(play.card)
        self.announce(events.CardRevealed(play.seat, play.claim, play.card, play.lie, play.loser))
        damage = self.kings[1 - play.loser].damage * play.stakes
        self.hit(Hit(play.loser, damage, "caught" if play.lie else "wrong_call"))

    def end_play(self, play: Play) -> None:
        for effect in self.effects:
            effect.on_end_of_play(play)

    def hit(self, hit: Hit) -> None:
        """Deal damage. The first knockout stands: nobody is hit after it."""
        if not self.both_alive or self._chain > LONGEST_CHAIN:
            return
        first = self._chain == 0
        self._chain += 1
        for effect in self.effects:
            effect.on_damage(hit)
        if hit.amount > 0:
            king = self.kings[hit.seat]
            king.hp = max(0, king.hp - hit.amount)
            self.announce(events.KingHit(hit.seat, hit.amount, king.hp))
        for effect in self.effects:
            effect.after_damage(hit)
        if first:
            self._chain = 0

    def heal(self, seat: int, amount: int) -> None:
        king = self.kings[seat]
        if king.hp > 0 and (gain := min(amount, king.max_hp - king.hp)) > 0:
            king.hp += gain
            self.announce(events.KingHealed(seat, gain, king.hp))

    def call_side_match(self, effect: Effect, herald: Event) -> None:
        """Have a side match follow this play, which starts one at most. ``herald`` says why."""
        if self.has_side_matches and self.both_alive and self.side_match_cause is None:
            self.side_match_cause = effect.NAME
            self.announce(herald)

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Undo what the block does to the Kings, the effects, the history and the record.

        It does not put back cards or luck, so nothing may be drawn, rolled or first shown in it.
        """
        parts = [(vars(part), vars(part).copy()) for part in (self, *self.kings, *self.effects)]
        facts, plays = len(self.umpire.facts), len(self.history)
        try:
            yield
        finally:
            for state, saved in parts:
                state.clear()
                state.update(saved)
            del self.umpire.facts[facts:], self.history[plays:]
