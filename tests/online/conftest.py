import builtins
from itertools import count
from types import ModuleType

import pytest

from goblin_bluff.online import state
from tests.support.tables import RELEASE


@pytest.fixture
def seeded(monkeypatch):
    """Deals come from a counter in place of the system's randomness."""
    seeds = count()
    monkeypatch.setattr(state, "fresh_seed", lambda: str(next(seeds)))


@pytest.fixture(scope="session")
def released():
    """The first release's `protocol` module, over its own `options` and `reasons`."""
    modules = {}

    def importer(name, *arguments, **more):
        return modules.get(name) or builtins.__import__(name, *arguments, **more)

    for name in ("reasons", "options", "protocol"):
        module = ModuleType(f"released_{name}")
        module.__builtins__ = vars(builtins) | {"__import__": importer}
        exec((RELEASE / "client" / f"{name}.py.txt").read_text(encoding="utf-8"), vars(module))
        modules[f"goblin_bluff.online.{name}"] = module
    return module
