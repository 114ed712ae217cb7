"""Bluff's screens under the house rules."""

import pytest

from goblin_bluff.cards import RANK_OF
from goblin_bluff.table import Player
from tests.support.bluff import stacked
from tests.support.saves import save_match

GUEST = 2


@pytest.fixture(scope="module")
def facts(probe):
    players = (Player("You"), Player("Bo", "greg", "hard"))
    save_match(stacked("2H", "3C", ranks="near", max_plays=2), "2H", players=players)
    return probe("tests/engine/probes/bluff_house.gd")


def test_a_gamepad_lays_cards_out_takes_them_back_and_names_a_rank(facts):
    play = facts["near_play"]
    assert (facts["offered"], facts["taken_back"]) == (13, [13, False])
    assert (play["seat"], play["cards"]) == (GUEST, facts["picked"])
    assert play["rank"] == RANK_OF[facts["named"].replace("10", "T") + "S"]
    assert play["rank"] != RANK_OF[play["cards"][0]]


def test_a_call_is_timed_from_when_it_could_be_made(facts):
    call = facts["call"]
    assert 300 < call["millis"][call["callers"].index(GUEST)] < 450  # 20 frames, at 60 a second.


def test_a_timeout_plays_the_chosen_cards_and_always_says_what_happened(facts):
    assert facts["timed_out"] == facts["chosen"]
    assert len(facts["chosen"]) == 2
    chosen, unchosen = facts["told"]
    assert chosen == ["Time ran out, so the cards that you had chosen were played."]
    assert any("the table played for you" in notice for notice in unchosen)


def test_a_game_continued_between_the_cards_and_their_rank_asks_for_the_rank(facts):
    assert facts["resumed"] == [["2H"], True]


def test_a_turn_is_passed_by_its_button_and_the_log_has_a_row_for_each_play(facts):
    rows, plays = facts["log"]
    assert facts["passed"] == GUEST
    assert rows == plays > 0


def test_a_watcher_sees_six_kings_no_hand_and_the_ending(facts):
    seen = facts["watched"]
    assert (seen["title"], seen["places"], seen["own"], seen["hand"]) == ("Game Over", 6, False, 0)
    assert seen["awards"] == len(seen["ending"]["awards"]) > 0
    assert seen["pages"].endswith(f" of {len(seen['ending']['lies'])}")


def test_the_set_up_deals_the_chosen_kings_and_rules(facts):
    table = facts["table"]
    assert table["staging"]["title"] == "Bluff for 4 · Held ranks · Quickest call"
    assert [p["bot"] for p in table["players"][1:]] == [
        "medium-harold",
        "medium-mike",
        "medium-greg",
    ]
    assert not facts["first_rank_offered"]


def test_the_results_show_the_score_of_both_games(facts):
    assert facts["points"] == 2
    assert [row["games"] for row in facts["score"]] == [2, 2]
