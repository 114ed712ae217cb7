"""A seeded monkey at the controls. MONKEY_ROUNDS and MONKEY_SEED give a longer or another run."""

import os
from pathlib import Path

from goblin_bluff.duel import DuelRules
from goblin_bluff.table import Record, Staging
from tests.support.matches import play_out
from tests.support.rooms import write_rooms
from tests.support.running import PATIENCE
from tests.support.saves import DUELLISTS, kept_matches

ROUNDS = int(os.environ.get("MONKEY_ROUNDS", "2"))
SEED = os.environ.get("MONKEY_SEED", "1")
PACK = Path(__file__).parents[1] / "fixtures/pack-v1.gbpack"
STARTS = {
    *("menus/title", "duel/duel", "bluff/bluff", "long_con/menus/lobby", "long_con/run"),
    *("history/history", "history/record", "online/online", "online/lobby"),
}


def test_a_monkey_meets_no_error_no_dead_end_and_no_leak(probe, tmp_path, monkeypatch):
    monkeypatch.setenv("GOBLIN_BLUFF_LISTEN", "127.0.0.1")
    for seed in range(9):
        record = Record.of(play_out(DuelRules(), seed), DUELLISTS, Staging())
        kept_matches().save(f"kept-{seed}", record)
    arguments = str(ROUNDS), SEED, str(PACK), *write_rooms(tmp_path)
    facts = probe("tests/engine/probes/monkey.gd", *arguments, timeout=PATIENCE * ROUNDS)
    print(facts)
    assert facts["dead_ends"] == []
    assert {f"{start}.tscn" for start in STARTS} <= set(facts["screens"])
    assert set(facts["nodes"]) == {0}
    # Much is kept from the first time that it is seen, so the end is weighed against the middle.
    used = facts["bytes"]
    assert used[-1] <= used[(ROUNDS - 1) // 2] * 1.05
