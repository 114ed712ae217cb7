"""The MatchDirector node, where every match starts. docs/architecture.md lists its interface."""

from collections.abc import Callable
from typing import Any

from goblin_bluff import deferred
from goblin_bluff.online.reasons import Refused
from goblin_bluff.session.current import session
from goblin_bluff.session.online.ticket import tickets
from goblin_bluff.session.plain_data import plain
from goblin_bluff.table import Player
from godot import OS, Node, exposed, signal


@exposed
class MatchDirector(Node):
    match_started = signal(intro=dict)
    stacked_match_resumed = signal()
    beat_released = signal(event=dict, seconds=float)
    show_skipped = signal()
    view_settled = signal(view=dict)
    waiting_changed = signal(seats=list, limit=float)
    decision_opened = signal(decision=dict)
    decision_closed = signal()
    move_refused = signal(reason=str)
    match_finished = signal(outcome=dict)
    run_changed = signal(view=dict)
    notice_raised = signal(template=str, values=dict)

    def _ready(self) -> None:
        session().director.emit = self.emit_signal

    def _process(self, delta: float) -> None:
        session().director.tick(delta)

    def start_duel(self, choice: dict[str, Any]) -> str:
        return session().start(deferred.choices.DuelChoice, choice)

    def start_bluff(self, choice: dict[str, Any]) -> str:
        return session().start(deferred.bluff_choice.BluffChoice, choice)

    def start_side_match(self, choice: dict[str, Any]) -> str:
        return session().start(deferred.choices.SideMatchChoice, choice)

    def start_lesson(self, game: str) -> str:
        return _problem_of(lambda: deferred.lesson.tutor().start(game))

    def start_rung(self, rung: str, timed_side_matches: bool) -> str:
        return _problem_of(lambda: deferred.ladder.climb().play(rung, timed=timed_side_matches))

    def continue_rung(self, rung: str) -> None:
        deferred.ladder.climb().resume(rung)

    def start_demo(self, game: str, seed: int, arena: str, ruleset: str = "") -> str:
        if game == "run" and not ruleset:
            return _problem_of(lambda: deferred.run_demo.start_demo(seed, print))
        library = session().library
        return _problem_of(
            lambda: session().join(
                deferred.demo.demo_link(game, seed, arena, library, print, ruleset, _own_bot())
            )
        )

    def start_against_own_bot(self, game: str) -> str:
        return _problem_of(
            lambda: session().play(
                deferred.own_bot.plan_against(_own_bot(), game, session().library)
            )
        )

    def start_run(self, choice: dict[str, Any]) -> str:
        return _problem_of(lambda: deferred.runs.runner().start(choice))

    def continue_run(self) -> str:
        return _problem_of(lambda: deferred.runs.runner().resume())

    def choose_in_run(self, option: str) -> str:
        return _problem_of(lambda: deferred.runs.runner().choose(option))

    def abandon_run(self) -> str:
        return _problem_of(lambda: deferred.runs.runner().abandon())

    def open_table(
        self, options: dict[str, Any], player: str, server: str, seated: bool = True
    ) -> str:
        return self._call_table(
            lambda: deferred.online.online_session().create(options, player, server, seated)
        )

    def join_table(self, invite: str, player: str, server: str) -> str:
        return self._call_table(
            lambda: deferred.online.online_session().join(invite, player, server)
        )

    def return_to_table(self) -> str:
        return self._call_table(lambda: deferred.online.online_session().come_back())

    def has_open_table(self) -> bool:
        return tickets().is_recent()

    def continue_saved(self, match_id: str) -> None:
        session().resume(match_id)

    def set_pace(self, speed: float, call_seconds: float) -> None:
        session().set_pace(speed, call_seconds)

    def watch(self) -> None:
        session().director.watch()

    def hold(self, held: bool) -> None:
        session().director.hold(held)

    def answer(self, decision: int, picks: list[str], millis: int = 0) -> None:
        session().director.answer(decision, picks, millis)

    def skip(self) -> None:
        session().director.skip()

    def score(self) -> list[dict[str, Any]]:
        return [plain(row) for row in session().score()]

    def rematch(self) -> None:
        session().rematch()

    def leave(self) -> None:
        session().leave()

    def _call_table(self, call: Callable[[], None]) -> str:
        """What is wrong at once, translated. A Lobby node reports how the table answers."""
        try:
            call()
        except Refused as why:
            return why.explained(self.tr)
        return ""


def _own_bot() -> Player | None:
    """The bot that the command line names. No scene can name one."""
    return deferred.own_bot.from_arguments(OS.get_cmdline_user_args(), session().notify)


def _problem_of(start: Callable[[], None]) -> str:
    """Start a match, and return what stopped it, or "" if nothing did."""
    try:
        start()
    except ValueError as error:
        return str(error)
    return ""
