"""The Menus node: what set-up screens list, and what a choice would lead to."""

from typing import Any

from goblin_bluff.session import menus
from goblin_bluff.session.current import session
from godot import Node, exposed


@exposed
class Menus(Node):
    def entries(self, kind: str) -> list[dict[str, Any]]:
        return menus.entries(session().library, kind)

    def side_matches(self) -> list[dict[str, Any]]:
        return menus.side_match_list()

    def preview_duel(self, choice: dict[str, Any]) -> dict[str, Any]:
        return menus.duel_preview(session().library, choice)

    def recall(self, screen: str) -> dict[str, Any]:
        return menus.recalled(session().choices, screen)

    def remember(self, screen: str, choice: dict[str, Any]) -> None:
        session().choices.remember(screen, choice)

    def unfinished_matches(self) -> list[dict[str, Any]]:
        return menus.match_list(session().matches.unfinished())

    def finished_matches(self) -> dict[str, Any]:
        return menus.history(session().matches.finished())
