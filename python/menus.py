"""The Menus node: what set-up screens list, and what a choice would lead to."""

from functools import cached_property
from typing import Any

from goblin_bluff import deferred
from goblin_bluff.menus import past
from goblin_bluff.menus.guide import Guide
from goblin_bluff.session.current import session
from goblin_bluff.session.plain_data import plain
from godot import Node, exposed


@exposed
class Menus(Node):
    @cached_property
    def _guide(self) -> Guide:
        return Guide(session())

    def entries(self, kind: str) -> list[dict[str, Any]]:
        return deferred.lists.entries(session().library, kind)

    def options(self, subject: str) -> list[dict[str, Any]]:
        return deferred.lists.option_rows(session().library, subject)

    def side_matches(self) -> list[dict[str, Any]]:
        return deferred.side_match_list.entries()

    def preview_duel(self, choice: dict[str, Any]) -> dict[str, Any]:
        return deferred.lists.duel_preview(session().library, choice)

    def recall(self, screen: str) -> dict[str, Any]:
        return deferred.lists.recalled(session().choices, screen)

    def remember(self, screen: str, choice: dict[str, Any]) -> None:
        session().choices.remember(screen, choice)

    def suggestion(self) -> dict[str, Any]:
        return plain(self._guide.suggestion()) or {}

    def answer_suggestion(self, suggested: str) -> None:
        self._guide.note_answer(suggested)

    def latest_save(self) -> dict[str, Any]:
        return past.latest_save(session().matches)

    def past_filters(self) -> list[str]:
        return list(past.FILTERS)

    def past_matches(self, shown: str, page: int, rows: int) -> dict[str, Any]:
        return past.page_of(session().matches, shown, page, rows)

    def delete_match(self, match_id: str) -> None:
        session().matches.delete(match_id)

    def own_record(self) -> dict[str, Any]:
        return deferred.own_record.of(session().matches)
