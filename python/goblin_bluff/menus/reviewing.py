"""Finds the match that the review overlay asks for."""

from typing import Any

from goblin_bluff import review
from goblin_bluff.session.current import Session
from goblin_bluff.session.plain_data import plain_with_names


def review_of(session: Session, match_id: str) -> dict[str, Any]:
    """A kept match, or with ``""`` the one on the table, as plain data; or else its ``error``."""
    link = session.director.link
    try:
        if not match_id and link is not None and link.record() is None:
            intro = link.intro
            found = review.from_events(
                intro.game, intro.seat, intro.players, session.director.heard
            )
        elif match_id and (kept := session.matches.load_online(match_id)):
            found = review.from_events(kept.game, kept.seat, kept.players, kept.events)
        else:
            found = review.from_record(*session.kept(match_id), session.library)
    except LookupError as error:
        return {"error": str(error)}
    return plain_with_names(found)
