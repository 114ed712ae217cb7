"""`demo --game run`, through the real scenes."""

from goblin_bluff.storage import layout
from goblin_bluff.storage.files import data_folder

SHORT_RUN = "45"
"""It is lost in its fourth duel."""


def test_a_bot_plays_a_run_to_its_end_and_quits_leaving_no_save(probe):
    arguments = "demo", "--game", "run", "--seed", SHORT_RUN
    places = probe("tests/engine/probes/demo_run.gd", *arguments)["places"]
    assert places[:2] == ["doors", "duel"]
    assert {"payout", "peddler"} <= set(places)
    assert places[-1] == "ended"
    assert not (data_folder() / layout.RUN).exists()
