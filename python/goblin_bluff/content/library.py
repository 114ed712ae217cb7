"""All the content there is, by kind and id."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Final, TypeVar, cast

from goblin_bluff.content.charm import Charm, Trick
from goblin_bluff.content.entry import ContentError, Entry
from goblin_bluff.content.folder import content_files, id_of
from goblin_bluff.content.modifier import Modifier
from goblin_bluff.content.personality import Personality
from goblin_bluff.content.reader import read_entry
from goblin_bluff.content.ruleset import Ruleset
from goblin_bluff.content.variant import Variant
from goblin_bluff.plaintext import excerpt

E = TypeVar("E", bound=Entry)

KINDS: Final[dict[str, type[Entry]]] = {
    kind.KIND: kind for kind in (Ruleset, Modifier, Personality, Charm, Trick)
}
BUILT_IN: Final = Path(__file__).parent
MOST_OWN_FILES: Final = 64
DISPLACED: Final = "-built-in"
"""Added to the id of one of the game's entries when a file of the player's has that id."""

_RESERVED: Final = {
    Ruleset.KIND: {"classic", "quick", "marathon"},
    Modifier.KIND: {
        *("plain", "double-goblins", "fast-turns", "double-hp", "half-hp", "double-damage"),
        *("no-side-matches", "comedy", "chaos", "grudge"),
    },
    Personality.KIND: {"harold", "steve", "mike", "greg", "goblin-king", "judge"},
}
"""The ids that the game has always had. A player may have had any other before the game did."""

_Shelf = dict[tuple[str, str], Entry]
"""Entries by kind and id."""


@cache
def _built_in(kind: type[Entry]) -> dict[str, Entry]:
    """One kind is read when it is first asked for, so that a duel does not wait for charms."""
    files = content_files(BUILT_IN / kind.FOLDER)
    return _in_order({id_of(path): read_entry(path, KINDS) for path in files})


def _in_order(entries: dict[str, Entry]) -> dict[str, Entry]:
    return dict(sorted(entries.items(), key=lambda item: item[1].order))


def read_own(path: Path) -> tuple[str, Entry]:
    """The id and entry of a player's file, which may not take a reserved id."""
    name, entry = id_of(path), read_entry(path, KINDS)
    if name in _RESERVED.get(entry.KIND, ()):
        cause = f"the game has a {entry.KIND} called {name}; give the file another name."
        raise ContentError(f"{excerpt(path.name)}: {cause}")
    return name, entry


class Library:
    """The game's content, and the player's if ``own_folder`` is given.

    An id is a file's name with ``-`` between its words. A file of the player's that cannot be
    used is left out, and ``problems`` says why.
    """

    def __init__(self, own_folder: Path | None = None) -> None:
        self.own_folder = own_folder
        self.problems: list[str] = []
        self._own: _Shelf = {}
        self.reload()

    def reload(self) -> None:
        """Read the player's folder again. Its entries are listed after the game's."""
        self.problems = []
        self._own = self._read_folder(self.own_folder) if self.own_folder else {}

    def all(self, kind: type[E]) -> dict[str, E]:
        """The entries of ``kind`` by id, in menu order."""
        own = {name: entry for (of, name), entry in self._own.items() if of == kind.KIND}
        ours = {name + DISPLACED * (name in own): each for name, each in _built_in(kind).items()}
        return cast(dict[str, E], ours | _in_order(own))

    def get(self, kind: type[E], name: str) -> E:
        """One entry; a ``ContentError`` names the choices if there is none."""
        entries = self.all(kind)
        if name not in entries:
            raise ContentError(f"No {kind.KIND} is called {name!r}; try {', '.join(entries)}.")
        return entries[name]

    def variant(self, ruleset: str, modifiers: Iterable[str] = ()) -> Variant:
        """A ruleset with modifiers, all by id."""
        chosen = [self.get(Modifier, name) for name in dict.fromkeys(modifiers)]
        return Variant(self.get(Ruleset, ruleset), chosen)

    def _read_folder(self, folder: Path) -> _Shelf:
        own: _Shelf = {}
        try:
            for count, path in enumerate(content_files(folder), 1):
                if count > MOST_OWN_FILES:
                    cause = f"only {MOST_OWN_FILES} files are read, so it and the rest are not."
                    self.problems.append(f"{excerpt(path.name)}: {cause}")
                    break
                self._shelve(own, path)
        except FileNotFoundError:
            pass
        except OSError as error:
            self.problems.append(f"{excerpt(folder.name)}: {error.strerror}.")
        return own

    def _shelve(self, own: _Shelf, path: Path) -> None:
        try:
            name, entry = read_own(path)
        except ContentError as error:
            self.problems.append(str(error))
            return
        if own.setdefault((entry.KIND, name), entry) is not entry:
            cause = f"another of your files is also the {entry.KIND} {name}; rename one."
            self.problems.append(f"{excerpt(path.name)}: {cause}")
