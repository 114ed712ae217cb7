"""The samples of the formats that came after the first release open whole."""

import shutil
from pathlib import Path
from random import Random

from goblin_bluff.storage.progress import Progress
from tests.support.runs import Game


def test_a_run_a_smuggler_duel_and_a_second_climb(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "fixtures/data-2", tmp_path, dirs_exist_ok=True)
    game, rng = Game(tmp_path), Random(1)
    [duel] = game.session.matches.finished()
    assert "SackSpilled" in repr(game.session.matches.load(duel).replay().facts)
    progress = Progress(tmp_path / "ladder.json", game.session.notify)
    assert (progress.climb, progress.beaten) == (2, {"harold"})
    assert "charm:bailiffs-hook" in game.runner.career.found
    game.runner.resume()
    assert len(game.session.director.link.table.match.moves) > 5
    while game.runner.view()["place"] == "duel":
        game.act(rng)
    assert "notice_raised" not in [signal[0] for signal in game.signals]
