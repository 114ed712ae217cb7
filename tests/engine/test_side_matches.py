"""The scenes of all the side matches, against the real director and with real input events."""

import json

import msgspec
import pytest

from goblin_bluff.game import Match
from goblin_bluff.online.options import READY_SECONDS
from goblin_bluff.side_matches import SideMatchRules, Stakes, side_matches
from goblin_bluff.table import Record, Staging
from tests.support.saves import DUELLISTS, kept_matches

NAMES = list(side_matches())
DEVICES = ("mouse", "keyboard", "pad")
SEED = 2
STAKES = Stakes(
    reason="A dare.",
    cost="The loser pays {coins} coins.",
    values={"coins": 5},
    hp=(2, 13),
    max_hp=(4, 20),
    damage=(2, 1),
)


def fresh(name):
    return Match(SideMatchRules(name=name, starter=0), SEED)


def recording(name):
    """A whole match as seat 1 is told it. Seat 0 takes its last option, seat 1 its first."""
    match = fresh(name)
    first_view = match.view(1)
    while match.pending:
        decision = next(iter(match.pending.values()))
        pick = decision.options[0 if decision.seat else -1]
        match.play(decision.answer(pick, millis=4000))
    views = {"first_view": first_view, "last_view": match.view(1)}
    return {**views, "events": match.events(1), "winners": match.outcome.winners}


def own_moves(match):
    return [move for move in match.moves if move.seat == 0]


@pytest.fixture(scope="module")
def played(probe, tmp_path_factory):
    """What the probe saw, and the matches as it left them."""
    kept = kept_matches()
    ids = [f"{name}-{device}" for name in NAMES for device in DEVICES]
    ids += ["reaction_test-clock", "reaction_test-blunders", "chess-clock"]
    ids += ["chess-ready", "reaction_test-ready"]
    for match_id in ids:
        kept.save(match_id, Record.of(fresh(match_id.split("-")[0]), DUELLISTS, Staging()))
    staked = Match(SideMatchRules(name="memory", starter=0, stakes=STAKES), SEED)
    kept.save("memory-stakes", Record.of(staked, DUELLISTS, Staging()))
    staked.play(next(iter(staked.pending.values())).answer("0"))
    kept.save("memory-stakes-continued", Record.of(staked, DUELLISTS, Staging()))
    rival_calls = Match(SideMatchRules(name="coin_flip", starter=1), SEED)
    kept.save("coin_flip-toss", Record.of(rival_calls, DUELLISTS, Staging()))
    path = tmp_path_factory.mktemp("side_matches") / "recordings.json"
    path.write_text(json.dumps(msgspec.to_builtins({name: recording(name) for name in NAMES})))
    facts = probe("tests/engine/probes/side_matches.gd", str(path))
    return facts, {match_id: kept_matches().load(match_id).replay() for match_id in ids}


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("name", NAMES)
def test_one_device_makes_every_move_meant_and_is_told_who_won(played, name, device):
    seen, match = (each[f"{name}-{device}"] for each in played)
    assert seen["picks"]
    assert [list(move.picks) for move in own_moves(match)] == seen["picks"]
    verdicts = ("You win! Honest Harold loses.", "Honest Harold wins. You lose!")
    assert seen["verdict"] == verdicts[match.outcome.winners[0]]


@pytest.mark.parametrize("name", NAMES)
def test_continue_shows_what_was_left(played, name):
    left, continued = played[0][f"{name}-keyboard"]["pictures"]
    assert len(left) > 3
    assert continued == left


@pytest.mark.parametrize("name", NAMES)
def test_seat_one_waits_for_a_person_and_sees_the_same_end_at_any_pace(played, name):
    seen = played[0][name]
    words, *lit = seen["waiting"]
    assert "Ann {left} %d" in words
    assert lit == [True, False]
    calm, skipped = seen["pictures"]
    assert calm == skipped
    lost = recording(name)["winners"] == (0,)
    assert ("You lose!" if lost else "You win!") in seen["verdict"]


def test_the_reaction_test_shows_no_clock_and_ignores_a_held_skip_key(played):
    seen = played[0]["reaction_clock"]
    assert (seen["clocks"], seen["open_after_skip_key"]) == (0, True)


def test_a_pause_takes_the_signal_down(played):
    assert played[0]["reaction_clock"]["signal"] == [True, False]


def test_a_strike_a_false_start_and_a_miss_reach_the_rules(played):
    wait = fresh("reaction_test").view(0).wait
    [strike] = own_moves(played[1]["reaction_test-clock"])
    false_start, miss = own_moves(played[1]["reaction_test-blunders"])
    assert strike.picks == false_start.picks == ("strike",)
    assert false_start.millis < wait <= strike.millis
    assert (miss.picks, miss.millis) == (("miss",), 6000)


def test_chess_has_one_clock_hides_its_men_in_a_pause_and_gives_up_at_the_limit(played):
    assert played[0]["chess_clock"] == {"clocks": 1, "men_while_paused": 0}
    assert own_moves(played[1]["chess-clock"])[0].picks == ("none",)


@pytest.mark.parametrize("name", ["chess", "reaction_test"])
def test_a_timed_match_waits_for_ready_and_nobody_moves_meanwhile(played, name):
    assert played[0][f"{name}-ready"] == [True, "Ready", 0]
    assert own_moves(played[1][f"{name}-ready"]) == []


def test_the_puzzle_is_hidden_until_ready(played):
    assert played[0]["board_before_ready"] != played[0]["board_after_ready"]


def test_online_the_wait_for_ready_ends_within_what_the_server_allows(played):
    assert 3 < played[0]["online_wait"] <= READY_SECONDS


def test_the_rival_does_not_call_until_the_player_has_tossed(played):
    assert played[0]["toss"] == [True, "Toss the Coin", "", True]


def test_the_booth_says_why_what_it_costs_and_both_kings_hearts(played):
    cost = "Losing costs you 2 hearts. Honest Harold risks 1. The loser pays 5 coins."
    shown = ["A dare.", cost, "You: 2 of 4 HP", "Honest Harold: 13 of 20 HP"]
    assert played[0]["stakes"] == [shown, shown]
