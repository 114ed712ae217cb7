"""A whole run played by a bot, for the scenes to show. The player's own files are left alone."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from goblin_bluff.ai.long_con import PLAYERS
from goblin_bluff.long_con import Option
from goblin_bluff.runs.runner import Runner, stand_in
from goblin_bluff.runs.saves import SavedRun
from goblin_bluff.session.current import Session, session
from goblin_bluff.table import Player

_BOT = "shrewd"


class DemoRunner(Runner):
    """Its duels play themselves. Between them, the scenes ask it for each choice."""

    def __init__(self, session: Session, say: Callable[[str], None]) -> None:
        self._scratch = TemporaryDirectory(prefix="goblin-bluff-demo-")
        super().__init__(session, Path(self._scratch.name))
        self.player = Player("The Swindler", "player", _BOT)
        self._say = say

    def next_choice(self) -> str:
        """The id of the option that the bot takes, which is also said."""
        run = self.run
        view = run.view()
        picked = PLAYERS[_BOT].choose(run.book, view, Random(view.seed))
        option = next(option for option in view.options if option.id == picked)
        self._say(f"Act {view.act + 1}, hearts {view.hearts}, coins {view.coins}: {_words(option)}")
        return picked

    def _write(self, saved: SavedRun) -> None:
        if self.run.over:
            self._say("The run is won." if self.run.won else "The run is lost.")


def _words(option: Option) -> str:
    if option.door:
        return option.door.name
    return f"{option.words} ({option.item.name})" if option.item else option.words


def start_demo(seed: int, say: Callable[[str], None]) -> None:
    """Show the run of ``seed``, in place of the player's own."""
    stand_in(DemoRunner(session(), say)).start({"seed": str(seed)})
