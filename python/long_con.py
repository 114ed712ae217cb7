"""The LongCon node: what the run's screens ask. Their commands go to MatchDirector."""

from typing import Any

from goblin_bluff.runs import pages, runner
from goblin_bluff.session.current import session
from godot import Node, exposed


@exposed
class LongCon(Node):
    def view(self) -> dict[str, Any]:
        return runner().view()

    def kits(self) -> list[dict[str, Any]]:
        return pages.kits(session().library, runner().career)

    def difficulties(self) -> list[dict[str, Any]]:
        return pages.difficulties(session().library, runner().career)

    def collection(self) -> dict[str, Any]:
        return pages.collection(session().library, runner().career)

    def first_time(self, hint: str) -> bool:
        return runner().first_time(hint)

    def demo_choice(self) -> str:
        """The id of the option that the demo's bot takes; "" if this run is a person's."""
        from goblin_bluff.runs.demo import DemoRunner  # Only a demo needs the run's bots.

        demo = runner()
        return demo.next_choice() if isinstance(demo, DemoRunner) else ""
