"""Computer players of a whole run of the Long Con, for simulations and the demo."""

from goblin_bluff.ai.long_con.players import PLAYERS, RunPlayer

__all__ = ["PLAYERS", "RunPlayer"]
