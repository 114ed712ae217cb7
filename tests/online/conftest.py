from itertools import count

import pytest

from goblin_bluff.online import sitting


@pytest.fixture
def seeded(monkeypatch):
    """Deals come from a counter in place of the system's randomness."""
    seeds = count()
    monkeypatch.setattr(sitting, "fresh_seed", lambda: str(next(seeds)))
