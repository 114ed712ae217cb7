"""A programmer's bot in the real game's session."""

import sys

import pytest

from goblin_bluff.ai import roster
from goblin_bluff.content import Library
from goblin_bluff.session import own_bot
from goblin_bluff.session.demo import demo_link
from goblin_bluff.session.local import LocalLink
from goblin_bluff.simulation import BotError

BOTS = """
from goblin_bluff.ai import Bot
asked = []
class Meek(Bot):
    def decide(self, decision):
        asked.append(decision.id)
        return decision.answer(*decision.default)
class Cheat(Bot):
    def decide(self, decision):
        return decision.answer("a fifth ace")
class Silent(Bot):
    def decide(self, decision): ...
class Deaf(Meek):
    def observe(self, event):
        raise KeyError("what?")
class Stillborn(Meek):
    def __init__(self): ...
"""


@pytest.fixture(autouse=True)
def _bots(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(roster, "own_bots", {})
    yield
    sys.modules.pop("my_bots", None)


def watch(name, game="duel"):
    told = []
    bot = own_bot.from_arguments(["demo", *own_bot.engine_arguments(name)], told.append)
    link, now = demo_link(game, 3, "tavern", Library(), len, bot=bot), 0
    while link.table.match.outcome is None:
        link.poll(now := now + 60)
    return link.record(), told


@pytest.mark.parametrize("game", ["duel", "bluff"])
def test_it_makes_its_own_moves(game, monkeypatch):
    monkeypatch.setattr("goblin_bluff.session.demo._Narrator.progressed", lambda *_: None)
    record, told = watch("my_bots:Meek", game)
    asked = sys.modules["my_bots"].asked
    assert (record.players[0].name, told) == ("Meek", [])
    assert asked
    assert set(asked) <= {move.decision for move in record.moves if move.seat == 0}


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Cheat", "fifth ace"), ("Silent", "not None"), ("Deaf", "what?"), ("Stillborn", "TypeError")],
)
def test_a_broken_bot_is_reported_once_and_the_match_ends(name, cause, capsys):
    _, told = watch(f"my_bots:{name}")
    assert [cause in str(notice) for notice in told] == [True]
    assert "Traceback" in capsys.readouterr().err


def test_a_save_that_names_it_imports_nothing():
    bot = own_bot.from_arguments(own_bot.engine_arguments("my_bots:Meek"), print)
    record = LocalLink.begin(own_bot.plan_against(bot, "duel", Library()), Library()).record()
    assert [player.bot for player in record.players] == [None, "my_bots:Meek"]
    roster.own_bots.clear()
    del sys.modules["my_bots"]
    LocalLink.resume(record, Library()).poll(0)
    assert "my_bots" not in sys.modules


@pytest.mark.parametrize(
    ("name", "cause"), [("harold", "module:Class"), ("my_bots:Nobody", "cannot be loaded")]
)
def test_a_wrong_name_is_explained(name, cause):
    with pytest.raises(BotError, match=cause):
        own_bot.engine_arguments(name)
