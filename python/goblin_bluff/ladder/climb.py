"""One player's way up the Ladder: what is open, what has been won, and what is said."""

from collections import Counter
from functools import cache
from typing import Any

from msgspec.structs import replace

from goblin_bluff.content import Personality
from goblin_bluff.ladder.campaign import OCCASION, Rung, Speech, campaign
from goblin_bluff.session.current import Session, session
from goblin_bluff.session.local import SEAT
from goblin_bluff.session.plain_data import plain
from goblin_bluff.storage import layout
from goblin_bluff.storage.match_index import FINISHED, Filter, Summary
from goblin_bluff.storage.progress import Progress
from goblin_bluff.table import Record


class Climb:
    """Counts every win, whenever and however its match was finished.

    It hears of the matches that end from now on, and reads the kept ones for any that ended while
    nobody listened. The same reading mends a progress file that was lost.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._rungs = {rung.opponent: rung for rung in campaign().rungs}
        self._progress = Progress(session.folder / layout.LADDER, session.notify)
        self._defeats: Counter[str] = Counter()
        self._count(
            *session.matches.index.summaries(Filter((FINISHED,), occasion=OCCASION)).values()
        )
        session.on_finished.append(self._count)

    @property
    def complete(self) -> bool:
        return self._progress.beaten >= set(self._rungs)

    def state(self, name: str) -> str:
        """``beaten``, ``next`` for the lowest rung that is not, or else ``locked``."""
        beaten = self._progress.beaten
        if name in beaten:
            return "beaten"
        return "next" if name == next(n for n in self._rungs if n not in beaten) else "locked"

    def rungs(self) -> list[dict[str, Any]]:
        """What the map shows of each rung, from the bottom up."""
        saved = self._saved()
        return [
            self._describe(rung) | {"saved": name in saved} for name, rung in self._rungs.items()
        ]

    def play(self, name: str, *, timed: bool) -> None:
        """Begin the duel of rung ``name``, or raise a ``ValueError`` if it is not open."""
        if name not in self._rungs:
            raise ValueError(f"The Ladder has no rung called {name!r:.40}.")
        if self.state(name) == "locked":
            raise ValueError("Beat the Kings before him first.")
        plan = self._rungs[name].plan(self._session.library, timed=timed)
        staging = replace(plan.staging, attempt=self._progress.climb)
        self._session.play(replace(plan, staging=staging))

    def start_over(self) -> None:
        """Lock every rung but the first again. The duels of earlier climbs stay in Past Matches."""
        self._progress.add((), self._progress.climb + 1)
        self._defeats.clear()

    def resume(self, name: str) -> None:
        """Go on with the unfinished duel of rung ``name``, if there is one."""
        if match_id := self._saved().get(name):
            self._session.resume(match_id)

    def aftermath(self, name: str, *, won: bool) -> dict[str, Any]:
        """The ``lines`` after a duel, and whether it ``crowns`` the player. Empty for no rung."""
        if (rung := self._rungs.get(name)) is None:
            return {}
        hint: Speech = {"coach": rung.hints[(self._defeats[name] - 1) % len(rung.hints)]}
        crowns = won and self.complete and rung is campaign().rungs[-1]
        return {"lines": _spoken(rung.won if won else (*rung.lost, hint)), "crowns": crowns}

    def _count(self, *matches: Record | Summary) -> None:
        ended = [
            (match.staging, SEAT in match.outcome.winners)
            for match in matches
            if match.staging.occasion == OCCASION and match.outcome
        ]
        climb = max([self._progress.climb, *(staging.attempt for staging, _ in ended)])
        results = [(staging.stage, won) for staging, won in ended if staging.attempt == climb]
        self._progress.add((name for name, won in results if won), climb)
        self._defeats.update(name for name, won in results if not won)

    def _saved(self) -> dict[str, str]:
        """By rung, the id of its unfinished duel that was played last."""
        return {
            summary.staging.stage: match_id
            for match_id, summary in reversed(self._session.matches.unfinished().items())
            if summary.staging.occasion == OCCASION
            and summary.staging.attempt == self._progress.climb
        }

    def _describe(self, rung: Rung) -> dict[str, Any]:
        library = self._session.library
        king, plan = library.get(Personality, rung.opponent), rung.plan(library)
        return {
            "id": rung.opponent,
            "state": self.state(rung.opponent),
            "name": king.name,
            "epithet": king.epithet,
            "character": king.character,
            "arena": rung.arena,
            "variant": plan.staging.title,
            "rules": plain(plan.rules),
            "lines": _spoken(rung.before),
        }


def _spoken(lines: tuple[Speech, ...]) -> list[dict[str, str]]:
    return [{"speaker": who, "words": words} for line in lines for who, words in line.items()]


@cache
def climb() -> Climb:
    return Climb(session())
