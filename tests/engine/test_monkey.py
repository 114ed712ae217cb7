"""A seeded monkey at the controls. MONKEY_SECONDS and MONKEY_SEED give a longer or another run."""

import os
from statistics import median

SECONDS = os.environ.get("MONKEY_SECONDS", "120")
SEED = os.environ.get("MONKEY_SEED", "1")


def test_a_monkey_meets_no_error_no_dead_end_and_no_leak(probe):
    facts = probe("tests/engine/probes/monkey.gd", SECONDS, SEED)
    print(facts)
    assert facts["dead_ends"] == []
    assert len(facts["screens"]) >= 5
    assert set(facts["nodes"]) == {0}
    # Pictures are rasterised when first seen, so the end is weighed against the middle.
    used = facts["bytes"]
    third = max(1, len(used) // 3)
    assert median(used[-third:]) <= median(used[-2 * third : -third]) * 1.05
