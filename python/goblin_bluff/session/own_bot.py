"""A programmer's own bot in the real game. Only the command line can name one."""

import os
import sys
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Final, TypeVar

from goblin_bluff.ai import Bot, roster
from goblin_bluff.content import Library
from goblin_bluff.game import Decision, Event, Move
from goblin_bluff.session.bluff_choice import BluffChoice
from goblin_bluff.session.choices import DuelChoice
from goblin_bluff.session.plan import Plan, with_bot
from goblin_bluff.simulation import entrants
from goblin_bluff.storage.files import Notice, Notify, cause_of
from goblin_bluff.table import Player

T = TypeVar("T")

_BROKE: Final = "{bot} broke down ({cause}). A stand-in plays on, and the console has the details."


def engine_arguments(name: str) -> list[str]:
    """What a command passes to the game, whose Python knows neither PYTHONPATH nor this folder.

    Raises ``BotError`` if ``name`` is not a bot's class.
    """
    folders = [*filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)), os.curdir]
    path = os.pathsep.join(map(os.path.abspath, folders))
    _load(name.strip(), path)
    return ["--bot", name.strip(), "--bot-path", path]


def from_arguments(arguments: Sequence[str], notify: Notify) -> Player | None:
    """Load the bot that the game's command line names, if any. Raises ``ValueError``."""
    options = dict(pairwise(arguments))
    if (name := options.get("--bot")) is None:
        return None
    try:
        _load(name, options.get("--bot-path", ""))
    except entrants.BotError as error:
        raise ValueError(str(error)) from error
    roster.own_bots[name] = partial(_Supervised, name, notify)
    return Player(name.rpartition(":")[2], bot=name)


def plan_against(bot: Player | None, game: str, library: Library) -> Plan:
    """The usual set-up of ``game``, with ``bot`` in the seat after the player's."""
    if bot is None:
        raise ValueError("name a bot with --bot module:Class")
    return with_bot((BluffChoice if game == "bluff" else DuelChoice)().plan(library), 1, bot)


def _load(name: str, path: str) -> None:
    if ":" not in name:
        raise entrants.BotError(f"name your bot as module:Class, not {name!r:.60}")
    sys.path += [folder for folder in path.split(os.pathsep) if folder and folder not in sys.path]
    entrants.own_class(name)


class _Supervised(Bot):
    """If the bot raises or cheats, says so once and lets a stand-in finish the match."""

    def __init__(
        self, name: str, notify: Notify, game: str, seat: int, seed: int | str, library: Library
    ) -> None:
        super().__init__(seat, roster.bot_seed(seed, seat))
        self._name, self._notify = name, notify
        self._stand_in = partial(roster.create_bot, game, "", seat, seed, library)
        self._heard: list[Event] = []
        try:
            self._bot = entrants.enter(game, name, seat, str(seed), library)
        except Exception as error:
            self._replace(error)

    def observe(self, event: Event) -> None:
        self._try(lambda bot: bot.observe(event))
        self._heard.append(event)

    def ponder(self, decision: Decision) -> bool:
        return self._try(lambda bot: bot.ponder(decision))

    def decide(self, decision: Decision) -> Move:
        def checked(bot: Bot) -> Move:
            move = bot.decide(decision)
            if not isinstance(move, Move) or move.decision != decision.id:
                raise TypeError(f"decide() must return decision.answer(...), not {move!r:.60}")
            decision.check(move)
            return move

        return self._try(checked)

    def _try(self, action: Callable[[Bot], T]) -> T:
        try:
            return action(self._bot)
        except Exception as error:  # A programmer's bot may raise anything.
            self._replace(error)
            return action(self._bot)

    def _replace(self, error: Exception) -> None:
        traceback.print_exception(error)
        cause = f"{type(error).__name__}: {cause_of(error)}"
        self._notify(Notice(_BROKE, {"bot": self._name, "cause": cause}))
        self._bot = self._stand_in()
        for event in self._heard:
            self._bot.observe(event)
