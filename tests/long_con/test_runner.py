"""The run at this machine: its saves, its seeds and what it opens."""

import json
from random import Random

import pytest

from goblin_bluff.game import Move
from goblin_bluff.long_con import RunError
from goblin_bluff.runs import pages
from goblin_bluff.runs.saves import Career, CareerFile
from tests.support.charms import BOOK
from tests.support.matches import asked
from tests.support.runs import Game

OWN_CHARM = """
kind: charm
name: Lucky Sock
build: gambler
description: Each truth that is believed earns {coins} coins.
rules: {when: your_truth_is_believed, coins: 3}
"""


def test_a_kill_anywhere_resumes_at_the_same_place_with_the_same_offers(tmp_path):
    game, rng, places = Game(tmp_path), Random(5), set()
    game.runner.start({"seed": "kill"})
    for step in range(1500):
        if game.runner.run.over:
            game.runner.start({"seed": str(step)})
        game.act(rng)
        view, table = game.standing()
        if view["place"] not in places or rng.random() < 0.03:
            places.add(view["place"])
            game = Game(tmp_path)
            game.runner.resume()
            assert game.standing() == (
                view,
                table if view["place"] in ("duel", "side_match") else None,
            )
        if places >= {"doors", "duel", "payout", "peddler", "side_match"}:
            return
    pytest.fail(f"only {places} were reached")


def test_a_run_goes_on_after_its_content_has_changed(tmp_path):
    (tmp_path / "content").mkdir()
    (file := tmp_path / "content/lucky sock.yaml").write_text(OWN_CHARM)
    game = Game(tmp_path)
    game.runner.start({})
    game.runner.run.state.held["charm"].append("lucky-sock")
    game.runner.choose("door:0")
    file.unlink()
    game, rng = Game(tmp_path), Random(1)
    game.runner.resume()
    while game.runner.view()["place"] == "duel":
        game.act(rng)
    view = game.runner.view()
    assert (view["place"], view["charms"][0]["name"], view["seed"]) == ("payout", "Lucky Sock", "")


def test_a_shared_seed_is_the_same_run_whatever_the_other_has_opened_or_added(tmp_path):
    novice = Game(tmp_path / "novice")
    novice.runner.start({})
    (tmp_path / "content").mkdir()
    (tmp_path / "content/sock.yaml").write_text(OWN_CHARM)
    CareerFile(tmp_path, print).add(Career(feats=frozenset(BOOK.feats)))
    veteran = Game(tmp_path)
    veteran.runner.start({"seed": novice.runner.view()["seed"].lower()})
    assert veteran.runner.saved.book == novice.runner.saved.book != BOOK
    assert veteran.runner.view() == novice.runner.view()


def test_the_daily_con_is_the_same_for_everyone(tmp_path):
    one, other = Game(tmp_path / "one"), Game(tmp_path / "other")
    one.runner.start({"daily": True})
    other.runner.start({"daily": True, "kit": "constable", "difficulty": 4})
    assert one.runner.view() == other.runner.view()
    assert one.runner.saved.book == BOOK


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ({"kit": "choirboy"}, "opened by a feat"),
        ({"kit": "burglar"}, "No kit is called 'burglar'"),
        ({"difficulty": 2}, "Win at the difficulty before"),
        ({"seed": "x", "difficulty": 6}, "from 1 to 5"),
        ({"seed": "what?"}, "letters and digits"),
    ],
)
def test_a_refused_start_keeps_the_run_in_progress(tmp_path, choice, reason):
    game = Game(tmp_path)
    game.runner.start({"seed": "kept"})
    with pytest.raises(ValueError, match=reason):
        game.runner.start(choice)
    assert Game(tmp_path).runner.view()["seed"] == "KEPT"


def test_a_win_opens_the_next_difficulty_and_a_feat_its_kit(tmp_path):
    game = Game(tmp_path)
    game.runner.start({})
    state = game.runner.run.state
    state.route = [state.place.doors[0].__class__("bed")] * 16
    state.count("bosses_beaten")
    state.place = type(state.place)((state.route[0],))
    for option in ("door:0", "search", "go_on"):
        game.runner.choose(option)
    assert [feat["id"] for feat in game.runner.view()["feats"]] == ["regicide", "long-con"]
    library, career = game.session.library, Game(tmp_path).runner.career
    assert [each["open"] for each in pages.difficulties(library, career)] == [1, 1, 0, 0, 0]
    assert [kit["id"] for kit in pages.kits(library, career) if not kit["feat"]] == [
        *("cutpurse", "choirboy")
    ]
    locked = {item["id"] for item in pages.collection(library, career)["items"] if item["feat"]}
    assert "black-cat" in locked
    assert "silver-tongue" not in locked


def test_a_match_of_a_run_cannot_be_dealt_again(tmp_path):
    game = Game(tmp_path)
    game.runner.start({"seed": "once"})
    game.runner.choose("door:0")
    link = game.session.director.link
    decision = asked(link.table.match)
    link.submit(Move(decision.seat, decision.id, decision.default), 0.0)
    game.session.rematch()
    assert game.session.director.link is link


def test_a_copy_that_is_behind_catches_up_and_takes_nothing_back(tmp_path):
    first = Game(tmp_path)
    first.runner.start({"seed": "two"})
    second = Game(tmp_path)
    first.runner.choose("door:0")
    with pytest.raises(RunError, match="another window"):
        second.runner.choose("door:1")
    assert second.standing() == first.standing()


def test_within_a_match_the_copy_that_is_behind_catches_up_too(tmp_path):
    first, rng = Game(tmp_path), Random(0)
    first.runner.start({"seed": "two"})
    first.runner.choose("door:0")
    first.act(rng)
    second = Game(tmp_path)
    second.runner.resume()
    second.session.director.link.poll(0.0)
    for game in (first, first, second):
        game.act(rng)
    assert len(first.session.director.link.table.match.moves) == 3
    assert second.standing() == first.standing()
    assert ("notice_raised", "This run has gone on in another window.", {}) in second.signals


def test_a_damaged_run_is_set_aside_with_its_cause(tmp_path):
    Game(tmp_path).runner.start({"seed": "x"})
    stored = json.loads((tmp_path / "run.json").read_text())
    stored["state"]["held"]["charm"] = ["nonsense"]
    (tmp_path / "run.json").write_text(json.dumps(stored))
    game = Game(tmp_path)
    assert game.runner.view() == {}
    assert "nonsense" in game.signals[0][2]["cause"]
    assert list(tmp_path.glob("run.json.damaged*"))
