"""All the content there is, by kind and id."""

from collections.abc import Iterable
from pathlib import Path
from typing import Final, TypeVar

from goblin_bluff.content.entry import ContentError, Entry
from goblin_bluff.content.modifier import Modifier
from goblin_bluff.content.personality import Personality
from goblin_bluff.content.reader import read_entry
from goblin_bluff.content.ruleset import Ruleset
from goblin_bluff.content.variant import Variant

E = TypeVar("E", bound=Entry)

KINDS: Final[dict[str, type[Entry]]] = {
    kind.KIND: kind for kind in (Ruleset, Modifier, Personality)
}


class Library:
    """The game's own content. An id is a file's name with ``-`` for ``_``."""

    def __init__(self) -> None:
        paths = sorted(Path(__file__).parent.glob("*/*.yaml"))
        entries = [(path.stem.replace("_", "-"), read_entry(path, KINDS)) for path in paths]
        self._entries = sorted(entries, key=lambda pair: pair[1].order)

    def all(self, kind: type[E]) -> dict[str, E]:
        """The entries of ``kind`` by id, in menu order."""
        return {name: entry for name, entry in self._entries if isinstance(entry, kind)}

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
