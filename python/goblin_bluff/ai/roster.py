"""Makes a bot from its name."""

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.counter import Counter
from goblin_bluff.ai.side_matches import Contestant
from goblin_bluff.content import Library
from goblin_bluff.game.chance import derive


def create_bot(game: str, name: str, seat: int, match_seed: int | str, library: Library) -> Bot:
    """The bot ``name`` for a seat of ``game``. Its own seed tells it nothing of the deal."""
    return Contestant(Counter(seat, derive(match_seed, "bot", seat)), name)
