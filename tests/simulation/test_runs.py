"""`simulate run`, and what its players do between duels."""

import json
from random import Random

import pytest

from goblin_bluff.ai.long_con import PLAYERS
from goblin_bluff.long_con import Run
from goblin_bluff.long_con import state as at
from tests.support.charms import BOOK

SHELF = tuple(at.Gift("charm", name) for name in ("alibi", "mousetrap", "stilts", "trapdoor"))


def bought(player, held=(), coins=300):
    run = Run.begin(BOOK, "shop")
    run.state.place, run.state.coins, run.state.held["charm"] = at.Peddler(SHELF), coins, [*held]
    run.state.route.append(at.Door("peddler"))
    while (choice := player.choose(BOOK, run.view(), Random(0))) not in ("go_on", "restock"):
        run.choose(choice)
    return run.state.held["charm"]


def test_each_player_buys_only_what_he_should():
    assert bought(PLAYERS["shrewd"])[:2] == ["alibi", "mousetrap"]
    assert bought(PLAYERS["empty-handed"]) == []
    assert set(bought(PLAYERS["honest"])) == {"alibi", "stilts", "trapdoor"}
    assert bought(PLAYERS["shrewd"]._replace(build="smuggler")) == ["stilts"]


def test_a_shrewd_player_sells_a_weak_charm_to_make_room():
    held = ["doubling-die", "royal-pardon", "pet-leech", "black-cat", "smudged-ink"]
    assert bought(PLAYERS["shrewd"], held, coins=100) == [*held[1:], "alibi"]


def test_the_report_adds_up_and_a_seed_repeats_it(cli):
    command = ("simulate", "run", "--player", "Empty_Handed", "--runs", 1, "--seed", 3, "--json")
    report = json.loads(cli(*command, "--difficulty", 5)[1])
    assert (report["runs"], report["player"]) == (1, "empty-handed")
    assert report["wins"] + sum(row["runs"] for row in report["ended"]) == 1
    assert set(report["charms"]) == set(BOOK.wares["charm"])
    assert sum(row["offered"] for row in report["charms"].values()) > 0
    assert {(row["taken"], row["win_rate"]) for row in report["charms"].values()} == {(0, None)}
    assert json.loads(cli(*command, "--difficulty", 5)[1]) == report


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--player", "lucky", "no player is called 'lucky'; try shrewd"),
        ("--charm", "moon", "no charm is called 'moon'"),
        ("--build", "baker", "no build is called 'baker'"),
        ("--difficulty", 6, "from 1 to 5"),
    ],
)
def test_a_bad_option_is_named(cli, option, value, words):
    status, _, error = cli("simulate", "run", option, value)
    assert status != 0
    assert words in " ".join(error.split())
