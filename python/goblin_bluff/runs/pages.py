"""The Long Con's pages outside a run, as plain data: its start, and the collection."""

from typing import Any

from msgspec.structs import asdict

from goblin_bluff.content import Library
from goblin_bluff.long_con import Book
from goblin_bluff.long_con.view import feat_view
from goblin_bluff.runs.saves import Career
from goblin_bluff.session.plain_data import plain


def kits(library: Library, career: Career) -> list[dict[str, Any]]:
    """Each with what it starts with, and the unearned ``feat`` that would open it, if any."""
    book = Book.of(library)
    locks = book.locked_kits(career.feats)
    return [
        {
            **plain(kit),
            "kind": "kit",
            "id": name,
            "hearts": book.numbers.hearts + kit.hearts,
            "charms": [plain(book.wares["charm"][charm].label) for charm in kit.charms],
            "tricks": [plain(book.wares["trick"][trick].label) for trick in kit.tricks],
            "feat": _feat(book, locks.get(name)),
        }
        for name, kit in book.kits.items()
    ]


def difficulties(library: Library, career: Career) -> list[dict[str, Any]]:
    """From the first up. Each ``rule`` holds on top of those before it."""
    return [
        {
            "number": number,
            "name": each.name,
            "rule": each.rule,
            "values": {k: abs(v) for k, v in asdict(each).items() if isinstance(v, int)},
            "open": number <= career.hardest_won + 1,
            "won": number <= career.hardest_won,
        }
        for number, each in enumerate(Book.of(library).difficulties, 1)
    ]


def collection(library: Library, career: Career) -> dict[str, Any]:
    """Every charm and trick, whether ``found``, and any ``feat`` that it waits for; the feats."""
    book = Book.of(library)
    unearned = {name: feat for name, feat in book.feats.items() if name not in career.feats}
    locks = {f"charm:{charm}": name for name, feat in unearned.items() for charm in feat.charms}
    return {
        "items": [
            {
                **plain(held.label),
                "found": held.option in career.found,
                "feat": _feat(book, locks.get(held.option)),
            }
            for wares in book.wares.values()
            for held in sorted(wares.values(), key=lambda held: held.build)
        ],
        "laws": [plain(king.law.label) for king in book.kings.values()],
        "feats": [_feat(book, name) | {"earned": name in career.feats} for name in book.feats],
    }


def _feat(book: Book, name: str | None) -> dict[str, Any]:
    return plain(feat_view(book, name, book.feats[name])) if name else {}
