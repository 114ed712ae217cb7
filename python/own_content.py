"""The OwnContent node: tells of the player's unusable files, and reads the folder anew."""

from goblin_bluff import deferred
from goblin_bluff.session.current import session
from goblin_bluff.storage import layout
from goblin_bluff.storage.files import Notice, cause_of
from godot import Node, exposed

_NOT_MADE = "The folder {folder} could not be made ({cause})."


@exposed
class OwnContent(Node):
    def _ready(self) -> None:
        self._told: list[str] = []
        self._folder = session().folder / layout.CONTENT
        self._in_use = self._folder.exists()
        """Until the player has had such a folder, there is no need to load the library."""
        if self._in_use:
            self._tell()
        # Coming back to the window is the moment at which files may have changed.
        self.get_window().connect("focus_entered", self.reload)

    def reload(self) -> None:
        self._in_use |= self._folder.exists()
        if self._in_use:
            session().library.reload()
            self._tell()

    def prepare_folder(self) -> str:
        """Make the folder and return its path, or tell the player why not and return ""."""
        folder = self._folder
        try:
            deferred.own_content.prepare(folder)
        except OSError as error:
            session().notify(Notice(_NOT_MADE, {"folder": str(folder), "cause": cause_of(error)}))
            return ""
        return str(folder)

    def _tell(self) -> None:
        problems = session().library.problems
        for notice in deferred.own_content.notices(
            [new for new in problems if new not in self._told]
        ):
            session().notify(notice)
        self._told = problems
