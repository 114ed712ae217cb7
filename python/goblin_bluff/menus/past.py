"""Past Matches, a page at a time, and the save that Continue stands for."""

from math import ceil
from typing import Any, Final

from goblin_bluff.session.plain_data import plain_with_names
from goblin_bluff.storage.match_index import ONLINE, UNFINISHED, Filter, Summary
from goblin_bluff.storage.matches import Matches, began_at

FILTERS: Final = {
    "All matches": Filter(every_hall_save=False),
    "To continue": Filter((UNFINISHED,), every_hall_save=False),
    "Duels": Filter(game="duel"),
    "The Ladder": Filter(occasion="ladder"),
    "Bluff": Filter(game="bluff"),
    "With friends": Filter((ONLINE,)),
    "Side matches": Filter(game="side_match"),
}


def page_of(matches: Matches, shown: str, page: int, rows: int) -> dict[str, Any]:
    """The ``matches`` of the nearest ``page`` that there is, counted from 0, out of ``pages``."""
    wanted = FILTERS[shown]
    pages = max(1, ceil(matches.index.total(wanted) / rows))
    page = min(max(page, 0), pages - 1)
    found = matches.index.summaries(wanted, start=page * rows, most=rows)
    return {"matches": [_row(*kept) for kept in found.items()], "page": page, "pages": pages}


def latest_save(matches: Matches) -> dict[str, Any]:
    """The unfinished match that was played last, as a row of a page; empty if there is none."""
    found = matches.index.summaries(Filter((UNFINISHED,)), most=1)
    return next((_row(*kept) for kept in found.items()), {})


def _row(match_id: str, summary: Summary) -> dict[str, Any]:
    began = began_at(match_id)
    date = f"{began:%Y-%m-%d %H:%M}" if began else ""
    return {"id": match_id, "date": date, "result": summary.result, **plain_with_names(summary)}
