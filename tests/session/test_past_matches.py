"""Past Matches and the player's record, over the index of kept matches."""

import os
import time
from datetime import UTC, datetime

import pytest

from goblin_bluff.content import Library
from goblin_bluff.game import Match
from goblin_bluff.menus import own_record, past
from goblin_bluff.review.habits import Habits
from goblin_bluff.side_matches import SideMatchRules
from goblin_bluff.storage import files, match_index
from goblin_bluff.storage.matches import began_at
from goblin_bluff.table import Record, Staging
from goblin_bluff.table.verify import as_stored
from tests.support.matches import asked, play_out
from tests.support.saves import DUELLISTS, kept_matches

SMUGGLER = Library().variant("smuggler").rules(side_matches=())
DUEL = Record.of(play_out(SMUGGLER), DUELLISTS, Staging())
HALL_SAVE = Record.of(Match(SideMatchRules(), 1), DUELLISTS, Staging(occasion="hall"))


def ids(shown="All matches", page=0, rows=3):
    return [row["id"] for row in past.page_of(kept_matches(), shown, page, rows)["matches"]]


def keep(record, *names):
    for name in names:
        kept_matches().save(name, record)


def test_every_match_can_be_paged_to_and_no_record_is_read_again(monkeypatch):
    keep(DUEL, *"abcdefg")
    monkeypatch.setattr(files, "read_text", pytest.fail)
    monkeypatch.setattr(match_index, "_files_in", pytest.fail)
    assert [ids(page=page) for page in (-5, 1, 99)] == [[*"gfe"], [*"dcb"], ["a"]]


def test_the_latest_is_the_last_saved_whatever_the_clock_says():
    keep(HALL_SAVE, "2099-01-01-000000-a", "2001-01-01-000000-b")
    for age, path in enumerate(sorted(files.data_folder().glob("matches/unfinished/*.json"))):
        os.utime(path, (age * 10**9, age * 10**9))
    assert past.latest_save(kept_matches())["id"] == "2001-01-01-000000-b"


def test_a_move_touches_neither_the_index_nor_the_other_saves(monkeypatch):
    matches = kept_matches()
    for name in "ab":
        matches.save(name, HALL_SAVE)
    monkeypatch.setattr(match_index, "_files_in", pytest.fail)
    with monkeypatch.context() as patch:
        patch.setattr("sqlite3.connect", pytest.fail)
        matches.save("b", HALL_SAVE)
    assert list(matches.unfinished()) == ["b", "a"]
    matches.save("a", HALL_SAVE)
    assert list(matches.unfinished()) == ["a", "b"]


def test_filters_and_abandoned_hall_games():
    keep(HALL_SAVE, "h1", "h2")
    keep(DUEL, "d")
    assert (ids(), ids("Duels"), ids("Bluff")) == (["h2", "d"], ["d"], [])
    assert ids("Side matches") == ["h2", "h1"]
    for _deleted in range(2):
        for shown in past.FILTERS:
            assert past.page_of(kept_matches(), shown, 0, 1)["pages"] == max(len(ids(shown)), 1)
        kept_matches().delete("h2")


def test_deleting_removes_that_file_alone():
    keep(DUEL, "a", "b")
    kept_matches().delete("a")
    assert ids() == [path.stem for path in files.data_folder().glob("matches/*/*.json")] == ["b"]


@pytest.mark.parametrize("harm", [os.unlink, lambda path: path.write_bytes(b"rubbish" * 999)])
def test_the_index_is_made_afresh_from_the_files(harm):
    keep(DUEL, "a", "b")
    harm(files.data_folder() / "matches" / match_index.FILE)
    assert sorted(ids()) == sorted(ids()) == ["a", "b"]


def test_files_that_were_moved_by_hand_are_noticed():
    keep(DUEL, "a", "b")
    shelf = files.data_folder() / "matches/finished"
    (shelf / "a.json").rename(shelf / "mine.json")
    os.utime(shelf, (1, 1))
    assert ids() == ["mine", "b"]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
def test_a_date_is_in_the_players_own_time_zone():
    keep(DUEL, "2026-03-01-233000-abc")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EAST-9")
        time.tzset()
        [row] = past.page_of(kept_matches(), "Duels", 0, 1)["matches"]
    time.tzset()
    assert row["date"] == "2026-03-02 08:30"
    assert began_at(row["id"]) == datetime(2026, 3, 1, 23, 30, tzinfo=UTC)


def duel_by(seed, answer, pick):
    """Seat 0 keeps to a habit, and seat 1 plays its first card and believes."""
    match = Match(SMUGGLER, seed)
    while match.pending:
        decision, view = asked(match), match.view(asked(match).seat)
        if decision.seat == 1:
            choice = decision.default[0]
        elif decision.kind == "judge":
            choice = answer(view)
        else:
            truths = [card for card in view.hand if card[0] == "23456789TJQKA"[view.claim - 2]]
            choice = pick(truths, [card for card in view.hand if card not in truths])
        match.play(decision.answer(choice))
    return match


def honest(truths, lies):
    return (truths or lies)[0]


def counting(view):
    return "call" if view.plays % 3 == 0 else "believe"


@pytest.mark.parametrize(
    ("answer", "pick", "told"),
    [
        (
            lambda view: "believe",
            lambda truths, lies: (lies if "AS" in lies else truths + lies)[0],
            "You call only",
        ),
        (counting, honest, "you lie only"),
        (counting, lambda truths, lies: (lies or truths)[0], "you still lie"),
    ],
)
def test_the_judge_names_the_habit(answer, pick, told):
    habits = Habits()
    assert "more duels" in habits.verdict().words
    for seed in range(12):
        habits.study(as_stored(duel_by(seed, answer, pick).events(0)), 0)
    assert told in habits.verdict().words


def test_the_record_counts_lies_that_passed_and_calls_that_were_right():
    match = play_out(SMUGGLER, seed=4)
    keep(Record.of(match, DUELLISTS, Staging()), "a")
    history = match.view(0).history
    assert len(history) == match.view(0).plays, "choose a duel without the Reset Card"
    lies = [not past.called for past in history if past.seat == 0 and past.lie]
    calls = [past.lie for past in history if past.seat == 1 and past.called]
    duels = own_record.of(kept_matches())["games"]["duel"]
    assert duels["lies_passed"] == {"hits": sum(lies), "tries": len(lies)}
    assert duels["right_calls"] == {"hits": sum(calls), "tries": len(calls)}


@pytest.mark.parametrize("seat", [0, 1])
def test_a_record_gives_a_seat_the_events_that_a_replay_would(seat):
    assert DUEL.heard_by(seat) == as_stored(DUEL.replay().events(seat))
