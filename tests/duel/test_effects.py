"""A rule is one small file. This one holds a whole effect, and no other file knows of it."""

import msgspec
import pytest

from goblin_bluff.duel import DuelRules, Stack, events
from goblin_bluff.duel.effect import LONGEST_CHAIN, Effect, EffectSpec
from goblin_bluff.duel.play import Hit, Side
from goblin_bluff.game import WATCHER, Event, Match, View
from goblin_bluff.table import Record, Staging
from tests.support.matches import asked, only, play, play_out
from tests.support.saves import DUELLISTS, kept_matches


class Patience(Effect):
    """Every few claims that its owner believes mend one of his hearts."""

    NAME = "patience"
    _believed = 0

    class Settings(Effect.Settings, frozen=True):
        every: int = 2

    def __init__(self, board, spec):
        super().__init__(board, spec)
        self._every = self.settings_in(spec).every

    def on_end_of_play(self, play):
        if play.judge == self.seat and not play.called:
            self._believed += 1
            if self._believed % self._every == 0:
                self.board.announce(PatienceRewarded(self.seat))
                self.board.heal(self.seat, 1)

    def view(self, seat):
        return PatienceView(self._believed)


class PatienceRewarded(Event, frozen=True):
    seat: int


class PatienceView(View, frozen=True):
    believed: int


class Tracer(Effect):
    NAME = "tracer"
    trace = None

    def __getattribute__(self, name):
        if name.startswith(("on_", "after_")):
            Tracer.trace.append((name, self.seat))
        return super().__getattribute__(name)


class Echo(Effect):
    NAME = "echo"

    def after_damage(self, hit):
        self.board.hit(Hit(1 - hit.seat, 1, "effect"))


STACK = Stack((("2C", "3C", "4C"), ("5C", "6C", "7C")), ("8C", "9C", "TC", "JC"), (2, 5, 3, 14))
UNEVEN = Side(hp=2, max_hp=9, hand=3, damage=2), Side(hp=7, max_hp=7, hand=6, damage=1)


def duel(*effects, **rules):
    return Match(DuelRules(starter=0, stack=STACK, effects=effects, **rules), seed=1)


def test_a_new_effect_plays():
    match = duel(Patience.spec(0), sides=UNEVEN)
    told = play(match, "2C", "believe", "5C", "believe", "3C", "believe", "6C", "believe")
    assert only(told, PatienceRewarded) == [PatienceRewarded(0)]
    assert only(told, events.KingHealed) == [events.KingHealed(0, 1, 3)]
    assert match.view(1).effects == (PatienceView(2),)


def test_a_new_effect_saves_and_replays():
    match = play_out(DuelRules(effects=(Patience.spec(1, every=1),)), seed=2)
    assert only(match.events(0), PatienceRewarded)
    kept_matches().save("toy", Record.of(match, DUELLISTS, Staging()))
    again = kept_matches().load("toy").replay()
    assert (again.rules, again.facts, again.view(0)) == (match.rules, match.facts, match.view(0))


def test_the_points_come_in_their_order_and_effects_in_theirs():
    Tracer.trace = []
    play(duel(Tracer.spec(1), Tracer.spec(0)), "2C", "believe", "5C", "call")
    first = "on_claim on_placement on_belief on_end_of_play"
    second = "on_claim on_placement on_call on_damage after_damage on_end_of_play"
    points = f"on_deal {first} {second} on_claim".split()
    assert Tracer.trace == [(point, seat) for point in points for seat in (1, 0)]


def test_hand_hp_and_damage_may_differ_by_seat():
    match = duel(sides=UNEVEN)
    assert (match.view(0).cards, match.view(0).max_hps) == ((4, 6), (9, 7))
    play(match, "2C", "call", "5C", "call")
    assert match.view(0).hp == (2 - 1, 7 - 2)


def test_a_chain_of_hits_has_a_limit():
    told = play(duel(Echo.spec(), hp=50), "2C", "call")
    assert len(only(told, events.KingHit)) == 1 + LONGEST_CHAIN


def test_a_chain_stops_at_the_first_knockout():
    match = duel(Echo.spec(), hp=2)
    play(match, "2C", "call")
    assert (match.view(0).hp, match.outcome.winners) == ((1, 0), (0,))


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (EffectSpec("grunge"), "no effect is called 'grunge'; try .*grudge"),
        (EffectSpec("patience", 0, {"every": "day"}), "the effect patience: .*every"),
    ],
)
def test_a_wrong_effect_is_named(spec, cause):
    with pytest.raises(ValueError, match=cause):
        DuelRules(effects=(spec,))


def test_a_watcher_sees_no_card():
    match = duel()
    play(match, "2C", "believe", "5C")
    told = msgspec.json.encode([match.view(WATCHER), match.events(WATCHER)]).decode()
    assert not [card for card in STACK.cards if f'"{card}"' in told]
    assert asked(match).seat == 0
