"""The Manual node: the Field Manual's chapters, with the numbers of the present content."""

from typing import Any

from goblin_bluff import manual
from goblin_bluff.session.current import session
from goblin_bluff.session.plain_data import plain
from godot import Node, exposed


@exposed
class Manual(Node):
    def chapters(self) -> list[dict[str, Any]]:
        return [plain(chapter) for chapter in manual.chapters(session().library)]
