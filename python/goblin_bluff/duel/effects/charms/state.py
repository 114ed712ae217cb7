"""Finds the rules that a moment sets off, and fires them one after another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import replace

from goblin_bluff.cards import RANK_OF, SUITS
from goblin_bluff.duel.effect import Board, Effect, EffectSpec
from goblin_bluff.duel.effects.charms import actions, events
from goblin_bluff.duel.effects.charms.conditions import CONDITIONS, Moment
from goblin_bluff.duel.effects.charms.held import Held
from goblin_bluff.duel.effects.charms.rule import CHOSEN, HIDDEN, Rule, Stage
from goblin_bluff.duel.effects.sack import Sack, SackOpened
from goblin_bluff.duel.play import Hit, Play
from goblin_bluff.game import Event

MOST_HELD: Final = 12
MOST_IN_HAND: Final = 12
SMALLEST_SACK: Final = 5

Slot = tuple[int, int]
"""A seat, and a place among all that it holds."""
Holding = Annotated[tuple[Held, ...], Meta(max_length=MOST_HELD)]


@dataclass(frozen=True, slots=True, eq=False)
class Trigger:
    """One rule of something that a seat holds, with what is worked out from it only once."""

    slot: Slot
    held: Held
    index: int
    rule: Rule
    stage: Stage
    conditions: tuple[tuple[str, object], ...]

    @property
    def seat(self) -> int:
        return self.slot[0]


class CharmState(Effect):
    """The state of both Kings' charms. ``Charms`` adds the points at which they act."""

    class Settings(Effect.Settings, frozen=True):
        held: tuple[Holding, Holding]

    def __init__(self, board: Board, spec: EffectSpec) -> None:
        super().__init__(board, spec)
        self.held: tuple[Holding, Holding] = self.settings_in(spec).held
        self.triggers: dict[tuple[int, str], list[Trigger]] = defaultdict(list)
        for trigger in sorted(self._all_triggers(), key=lambda trigger: trigger.stage):
            self.triggers[trigger.seat, trigger.rule.when].append(trigger)
        self.uses: dict[tuple[Slot, int], int] = {}
        """How often each rule has fired, by its slot and index."""
        self.spent: frozenset[Slot] = frozenset()
        """Sealed charms, and tricks that have been used."""
        self.used_in_play: frozenset[Slot] = frozenset()
        self.caught: frozenset[int] = frozenset()
        self.coins = (0, 0)
        self.standing_stakes = 1
        """The stakes that each play starts from, until somebody calls."""
        self.peeks: tuple[tuple[int, Event], ...] = ()
        """What a seat has seen that still holds."""
        self._usual_hands = [king.hand for king in board.kings]

    def bind_sacks(self, *, already_sized: bool = False) -> None:
        """Find the sacks, which come after this effect, and note their size without charms."""
        [self.sacks] = zip(self.board.find(Sack, 0), self.board.find(Sack, 1), strict=True)
        self._usual_limits = [
            sack.limit - already_sized * self._extra_room(sack.seat) for sack in self.sacks
        ]

    def begin_play(self) -> None:
        self.used_in_play = frozenset()

    def uses_left(self, trigger: Trigger) -> int | None:
        limit = trigger.rule.times_a_duel
        return limit and limit - self.uses.get((trigger.slot, trigger.index), 0)

    def ready(self, trigger: Trigger, play: Play | None, hit: Hit | None = None) -> Moment | None:
        """The moment at which ``trigger`` would fire now, or ``None`` if it would not."""
        if trigger.slot in self.spent or self.uses_left(trigger) == 0:
            return None
        now = Moment(self.board, trigger.seat, self.sacks, trigger.seat in self.caught, play, hit)
        holds = all(CONDITIONS[key](now, value) for key, value in trigger.conditions)
        return now if holds else None

    def fire_each(
        self, triggers: Iterable[Trigger], play: Play | None, hit: Hit | None = None
    ) -> list[Event]:
        """Fire those that are ready in their turn, and return the asides of any hidden ones."""
        ready = ((trigger, self.ready(trigger, play, hit)) for trigger in triggers)
        return [aside for trigger, now in ready if now for aside in self.fire(trigger, now)]

    def fire(self, trigger: Trigger, now: Moment) -> list[Event]:
        """Do all that a rule does without asking. A hidden one returns its events, unannounced."""
        rule, held, (seat, place) = trigger.rule, trigger.held, trigger.slot
        self.count_use(trigger.slot, trigger.index)
        before, coins = self.sacks[seat].total, actions.coins(rule, now)
        self.coins = self.coins[0] + coins * (seat == 0), self.coins[1] + coins * (seat == 1)
        secrets = self._act_in_secret(trigger, now)
        gain = self.sacks[seat].total - before
        fired = events.CharmFired(seat, place, held.kind, held.id, trigger.index, gain, coins)
        if rule.when in HIDDEN:
            return [fired, *secrets]
        self.board.umpire.confide(seat, replace(fired, asides=tuple(secrets)), others=fired)
        self._act_in_public(rule, now)
        return []

    def count_use(self, slot: Slot, index: int) -> None:
        self.uses = self.uses | {(slot, index): self.uses.get((slot, index), 0) + 1}
        held = self.held[slot[0]][slot[1]]
        if held.rules[index].when in CHOSEN:
            self.used_in_play |= {slot}
        if held.kind == "trick":
            self.spent |= {slot}

    def passive(self, seat: int, key: str) -> int:
        """The sum of ``key`` over the unsealed rules of ``seat`` that always hold."""
        standing = (each for each in self.triggers[seat, "always"] if each.slot not in self.spent)
        return sum(getattr(trigger.rule, key) or 0 for trigger in standing)

    def size_hands_and_sacks(self) -> None:
        half_deck = len(self.board.ranks) * len(SUITS) // 2
        for seat, (king, sack) in enumerate(zip(self.board.kings, self.sacks, strict=True)):
            more = self.passive(seat, "grow_hand") - self.passive(1 - seat, "shrink_rival_hand")
            king.hand = max(1, min(self._usual_hands[seat] + more, MOST_IN_HAND, half_deck - 1))
            sack.limit = max(SMALLEST_SACK, self._usual_limits[seat] + self._extra_room(seat))

    def forget_peeks(self, seat: int) -> None:
        self.peeks = tuple(peek for peek in self.peeks if peek[0] != seat)

    def _extra_room(self, seat: int) -> int:
        return self.passive(seat, "grow_sack") - self.passive(seat, "shrink_sack")

    def _act_in_secret(self, trigger: Trigger, now: Moment) -> list[Event]:
        rule, seat = trigger.rule, trigger.seat
        seen = list(actions.peeks(rule, now))
        self.peeks += tuple((seat, event) for event in seen)
        if rule.when == "you_smuggle":
            actions.change_worth(rule, now)
        if rule.smuggle:
            now.play.worth = RANK_OF[now.play.card]
            seen += self.fire_each(self.triggers[seat, "you_smuggle"], now.play)
            seen.append(self.sacks[seat].add_card(now.play))
        return [*seen, *actions.fill(rule, now, trigger.held)]

    def _act_in_public(self, rule: Rule, now: Moment) -> None:
        actions.change_the_play(rule, now)
        actions.change_hearts(rule, now)
        if rule.steal_sack or rule.empty_rival_sack:
            self.forget_peeks(now.seat)
            actions.rob(rule, now)
        if rule.double_stakes_up_to:
            self.standing_stakes = min(2 * self.standing_stakes, rule.double_stakes_up_to)
        if rule.seal_charm:
            self._seal(1 - now.seat)
        if rule.side_match:
            self.board.call_side_match(self, events.ChallengeThrown(now.seat))

    def _seal(self, seat: int) -> None:
        """Seal the first charm of ``seat`` that is still free."""
        for place, held in enumerate(self.held[seat]):
            if held.kind == "charm" and (seat, place) not in self.spent:
                self.spent |= {(seat, place)}
                self.board.announce(events.CharmSealed(seat, place, held.id))
                sack, limit = self.sacks[seat], self.sacks[seat].limit
                self.size_hands_and_sacks()
                if sack.limit != limit:
                    self.board.announce(SackOpened(seat, sack.limit, sack.damage))
                return

    def _all_triggers(self) -> Iterator[Trigger]:
        for seat, holding in enumerate(self.held):
            for place, held in enumerate(holding):
                for index, rule in enumerate(held.rules):
                    asked = tuple(pair for pair in rule.keys.items() if pair[0] in CONDITIONS)
                    yield Trigger((seat, place), held, index, rule, rule.stage, asked)
