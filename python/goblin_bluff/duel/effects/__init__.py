"""The duel's effects. Each is one module here, found by its ``NAME``."""

import pkgutil
from functools import cache
from importlib import import_module

from goblin_bluff.duel.effect import Effect


@cache
def effects() -> dict[str, type[Effect]]:
    """Every effect by name, including any that is defined elsewhere, now or later."""
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return Effect.BY_NAME


def effect_named(name: str) -> type[Effect]:
    """The effect called ``name``; a ``ValueError`` names the choices if there is none."""
    known = effects()
    if name not in known:
        raise ValueError(f"no effect is called {name!r:.40}; try {', '.join(sorted(known))}")
    return known[name]
