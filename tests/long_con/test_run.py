"""The run: its route, its places and its pay."""

import re
from itertools import pairwise

import msgspec
import pytest
from msgspec.structs import replace

from goblin_bluff.content import Library
from goblin_bluff.duel import Stack
from goblin_bluff.game import Match
from goblin_bluff.long_con import Book, Run, RunError
from goblin_bluff.long_con import state as at
from goblin_bluff.long_con.seeds import Seed
from tests.support.charms import BOOK
from tests.support.matches import play
from tests.support.runs import random_places

NUMBERS = BOOK.numbers


@pytest.fixture(scope="module")
def views():
    return [list(random_places(Run.begin(BOOK, f"S{seed}"), seed)) for seed in range(10)]


def run_at(place, *, charms=(), tricks=(), **state):
    run = Run.begin(BOOK, "SEED")
    run.choose("door:0")
    run.state.place, run.state.held = place, {"charm": [*charms], "trick": [*tricks]}
    for name, value in state.items():
        setattr(run.state, name, value)
    return run


def options(run):
    return {option.id: option for option in run.view().options}


def test_the_content_that_a_run_promises():
    charms = BOOK.wares["charm"].values()
    assert (
        min(sum(each.build == build for each in charms) for build in {c.build for c in charms}) >= 8
    )
    assert (len(charms), len(BOOK.wares["trick"]), len(BOOK.encounters)) >= (40, 10, 8)
    assert (len(BOOK.kings), len(BOOK.difficulties), len(BOOK.locked_kits(()))) == (6, 5, 4)
    assert [name for name, king in BOOK.kings.items() if king.tell is None] == ["judge"]
    for holder in (*BOOK.kings.values(), *BOOK.kits.values(), *BOOK.feats.values()):
        assert set(holder.charms) <= set(BOOK.wares["charm"])
        assert set(getattr(holder, "tricks", ())) <= set(BOOK.wares["trick"])


def test_a_won_run_has_three_acts_of_two_duels_and_a_boss(views):
    won = [run[-1] for run in views if run[-1].ending.won]
    assert won
    for view in won:
        duels = [(step.act, step.door.kind) for step in view.route if step.door.rival]
        assert duels == [(act, kind) for act in range(3) for kind in ("rival", "rival", "boss")]
        assert len({step.door.id for step in view.route if step.kind == "boss"}) == 3
        kings = [step.door.id for step in view.route if step.kind != "stop"]
        assert all(king != following for king, following in pairwise(kings))


def test_every_place_has_a_way_on_and_words_with_all_their_numbers(views):
    seen = [view for run in views for view in run]
    assert len({view.place for view in seen}) == 10
    for view in seen:
        assert 0 <= view.hearts <= view.max_hearts
        assert view.coins >= 0
        assert len({charm.id for charm in view.charms}) == len(view.charms) <= 5
        assert len(view.tricks) <= 2
        if view.place == "doors" and view.route[-2].door:
            assert [option.door.id for option in view.options] == ["judge"]
        elif view.place == "doors":
            assert len(view.options) in (2, 3)
        for worded in (*view.options, *filter(None, [view.door])):
            assert set(re.findall(r"{(\w+)}", worded.rule)) <= set(worded.values)


def test_the_same_seed_and_choices_give_the_same_run(views):
    assert list(random_places(Run.begin(BOOK, "S3"), 3)) == views[3]
    assert views[3][0].options != views[4][0].options


def test_a_run_read_back_at_any_place_has_the_same_offers():
    run = Run.begin(BOOK, "S1")
    book = msgspec.json.decode(msgspec.json.encode(BOOK), type=Book)
    for view in random_places(run, 1):
        again = Run(book, msgspec.json.decode(msgspec.json.encode(run.state), type=at.State))
        assert (again.view(), again.fixture()) == (view, run.fixture())


def duel(rival, picks, *, max_plays=80, **state):
    run = run_at(at.Duel(rival), **state)
    stack = Stack(draws=("AH", "9C", "KH", "TC"), claims=(2, 9, 5, 10))
    match = Match(replace(run.fixture().rules, starter=0, stack=stack, max_plays=max_plays), 1)
    play(match, *picks.split())
    run.settle(match)
    return run


HAROLD = at.Rival("harold", 1, False, (), (), purse=20, prize=at.Gift("charm", "stilts"))
TWO_LIES = "AH believe 9C believe KH believe"


def test_hearts_carry_over_and_each_believed_lie_is_paid():
    run = duel(HAROLD, "AH believe 9C call KH believe", coins=30, charms=["nest-egg"])
    payout = run.view().payout
    assert [(lie.card, lie.claim, lie.coins) for lie in payout.lies] == [
        ("AH", 2, 14),
        ("KH", 5, 13),
    ]
    assert payout.bonuses == (at.Bonus("purse", 20), at.Bonus("charm", 10, charm="nest-egg"))
    assert (run.state.coins, run.state.hearts) == (30 + 27 + 20 + 10, NUMBERS.hearts - 1)
    assert run.state.best_lie.card == "AH"


def test_a_used_trick_is_gone_and_an_unused_one_stays():
    run = duel(HAROLD, f"trick:raise {TWO_LIES}", tricks=["raise", "raise"])
    assert run.state.held["trick"] == ["raise"]


def test_at_the_play_limit_the_rival_leaves_and_pays_nothing():
    run = duel(HAROLD, "AH believe", max_plays=1, coins=30)
    assert (run.view().payout.left, run.state.coins) == (True, 30)
    run.choose("go_on")
    assert run.view().place == "doors"


def test_the_run_ends_at_no_hearts():
    run = duel(HAROLD, "AH call", hearts=1)
    assert (run.over, run.won, run.view().options) == (True, False, ())


def test_a_prize_with_no_room_is_swapped_or_left():
    five = ["alibi", "keyhole", "mousetrap", "snowball", "trapdoor"]
    run = duel(HAROLD, TWO_LIES, charms=five)
    run.choose("go_on")
    with pytest.raises(RunError, match="no room"):
        run.choose("take")
    run.choose("swap:alibi")
    assert run.state.held["charm"] == [*five[1:], "stilts"]


def test_the_peddler_sells_buys_back_and_restocks_for_a_rising_price():
    run = run_at(at.Peddler((at.Gift("charm", "stilts"),)), coins=200, hearts=5)
    price = BOOK.wares["charm"]["stilts"].price
    for option in ("buy:0", "sell:stilts", "heart"):
        run.choose(option)
    assert (run.state.coins, run.state.hearts) == (
        200 - price + price // 2 - NUMBERS.heart_price,
        6,
    )
    assert set(options(run)) == {"heart", "restock", "go_on"}
    assert options(run)["heart"].price == NUMBERS.heart_price + NUMBERS.heart_rise
    first = options(run)["restock"].price
    run.choose("restock")
    assert options(run)["restock"].price > first
    assert [option.kind for option in run.view().options].count("buy") == 6


@pytest.mark.parametrize(
    ("place", "state", "option", "reason"),
    [
        (at.Peddler((at.Gift("charm", "stilts"),)), {"coins": 1}, "buy:0", "afford"),
        (at.Bed(), {}, "sleep", "not hurt"),
        (at.Bet("poker", "greg"), {"hearts": 1}, "bet:heart", "last heart"),
        (at.Encounter("lost-luggage"), {"hearts": 2}, "reply:0", "last heart"),
        (at.Bed(), {}, "door:0", "not on offer"),
    ],
)
def test_a_refused_choice_says_why_and_changes_nothing(place, state, option, reason):
    run = run_at(place, **state)
    before = run.view()
    with pytest.raises(RunError, match=reason):
        run.choose(option)
    assert run.view() == before


def test_a_locked_charm_is_never_offered():
    book = Book.of(Library(), unearned=BOOK.feats)
    assert len(book.locked) >= 8
    for seed in range(8):
        run = Run.begin(book, f"S{seed}")
        list(random_places(run, seed))
        assert not book.locked & {gift.id for gift in run.state.offered}


@pytest.mark.parametrize("typed", ["K7QM2XPD.1F", " k7qm-2xpd.1f\n", "Ｋ7QM 2XPD.1F"])  # noqa: RUF001
def test_a_seed_reads_as_people_type_it(typed):
    assert Seed.parse(typed) == Seed("K7QM2XPD", 0x1F)
    assert str(Seed.parse(typed)) == "K7QM2XPD.1F"


@pytest.mark.parametrize("typed", ["a/b", "x.zz", "a" * 33, "-" * 10**6], ids=range(4))
def test_a_bad_seed_is_refused(typed):
    with pytest.raises(ValueError, match="seed"):
        Seed.parse(typed)
