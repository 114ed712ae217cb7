"""The Menus node: what set-up screens list, and what a choice would lead to."""

from typing import Any

from goblin_bluff.menus import lists
from goblin_bluff.session.current import session
from godot import Node, exposed


@exposed
class Menus(Node):
    def entries(self, kind: str) -> list[dict[str, Any]]:
        return lists.entries(session().library, kind)

    def options(self, subject: str) -> list[dict[str, Any]]:
        return lists.option_rows(session().library, subject)

    def side_matches(self) -> list[dict[str, Any]]:
        return lists.side_match_list()

    def preview_duel(self, choice: dict[str, Any]) -> dict[str, Any]:
        return lists.duel_preview(session().library, choice)

    def recall(self, screen: str) -> dict[str, Any]:
        return lists.recalled(session().choices, screen)

    def remember(self, screen: str, choice: dict[str, Any]) -> None:
        session().choices.remember(screen, choice)

    def unfinished_matches(self) -> list[dict[str, Any]]:
        return lists.match_list(session().matches.unfinished())

    def finished_matches(self) -> dict[str, Any]:
        return lists.history(session().matches.finished(), session().online_matches.finished())
