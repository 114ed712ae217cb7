"""Finds the match that the review overlay asks for."""

from typing import Any

from goblin_bluff import review
from goblin_bluff.session.current import Session
from goblin_bluff.session.director import plain


def review_of(session: Session, match_id: str) -> dict[str, Any]:
    """A kept match, or with ``""`` the one on the table, as plain data; or else its ``error``."""
    link = session.director.link
    try:
        if not match_id and link is not None and link.record() is None:
            intro = link.intro
            found = review.from_events(
                intro.game, intro.seat, intro.players, session.director.heard
            )
        else:
            found = review.from_record(*session.kept(match_id), session.library)
    except LookupError as error:
        return {"error": str(error)}
    data: dict[str, Any] = plain(found)
    return data
