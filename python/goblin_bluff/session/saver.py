"""Writes a local match to disk after every move."""

from collections.abc import Callable, Sequence

from goblin_bluff.session.local import Keeper, LocalLink
from goblin_bluff.storage.matches import Matches, new_match_id
from goblin_bluff.table import Record


class Saver(Keeper):
    """``on_finished`` are called as soon as the match has an outcome, before it is shown."""

    def __init__(
        self,
        matches: Matches,
        on_finished: Sequence[Callable[[Record], None]],
        match_id: str | None = None,
        moves_kept: int | None = None,
    ) -> None:
        self._matches = matches
        self._on_finished = on_finished
        self._match_id = match_id or new_match_id()
        self._moves_kept = moves_kept

    def progressed(self, link: LocalLink) -> None:
        moves = len(link.table.match.moves)
        if moves == self._moves_kept:
            return
        record = link.record()
        if record.outcome is not None:
            for listener in self._on_finished:
                listener(record)
        self._match_id, self._moves_kept = self._matches.save(self._match_id, record), moves

    def for_rematch(self) -> Keeper:
        self._matches.drop(self._match_id)
        return Saver(self._matches, self._on_finished)
