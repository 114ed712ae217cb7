"""What the server answers to plain HTTP requests, on the port that its tables are on."""

import io
from functools import cache
from http import HTTPStatus
from typing import Final
from urllib.parse import parse_qs

import segno
from msgspec import to_builtins
from websockets.http11 import Request, Response

from goblin_bluff.bluff.game import MOST_PLAYED
from goblin_bluff.content import Library, Personality
from goblin_bluff.online import protocol
from goblin_bluff.online.invite import ALPHABET, CODE_LENGTH, JOIN_PATH, TABLE_PATH, Invite, is_code
from goblin_bluff.online.limits import Buckets, Limits, Rate
from goblin_bluff.online.match import OPENING_SECONDS
from goblin_bluff.online.reasons import Reason, Refused
from goblin_bluff.online.seating import KINGS
from goblin_bluff.options import BluffOptions, Row, TableOptions
from goblin_bluff.web.responses import Document, plain_text
from goblin_bluff.web.site import FILES_PATH, Site

QR_PATH: Final = "/qr.svg"
QR_CODES: Final = Rate(30, 1)
"""For one client. Each is drawn on the thread that runs the tables."""
MOST_LINK_LETTERS: Final = 200


def opens_table(request: Request) -> bool:
    """Whether ``request`` should go on to a WebSocket handshake."""
    return request.path.startswith(TABLE_PATH) and is_code(request.path.removeprefix(TABLE_PATH))


class Pages:
    """Nothing here knows which tables exist, so no page can tell a right code from a wrong one."""

    def __init__(self, limits: Limits, *, may_host: bool) -> None:
        """With ``may_host``, the root page offers to create a table."""
        self._may_host = may_host
        self._requests = Buckets(limits.client_pages)
        self._qr_codes = Buckets(QR_CODES)

    def answer(self, request: Request, client: str, now: float) -> Response:
        path, _, query = request.path.partition("?")
        over_limit = not self._requests.take(client, now)
        if over_limit or (path == QR_PATH and not self._qr_codes.take(client, now)):
            return plain_text(request, HTTPStatus.TOO_MANY_REQUESTS, "Too many requests.")
        if request.method not in ("GET", "HEAD"):
            refusal = plain_text(request, HTTPStatus.METHOD_NOT_ALLOWED, "Only GET is answered.")
            refusal.headers["Allow"] = "GET, HEAD"
            return refusal
        if path == "/healthz":
            return plain_text(request, HTTPStatus.OK, "ok")
        if is_code(code := path.removeprefix(JOIN_PATH).removesuffix("/")) and path.endswith("/"):
            moved = plain_text(request, HTTPStatus.MOVED_PERMANENTLY, "The link has no last slash.")
            moved.headers["Location"] = f"../{code}"
            return moved
        if document := _qr_code(query) if path == QR_PATH else self._document(path):
            return document.answer(request)
        return plain_text(request, HTTPStatus.NOT_FOUND, f"A table's link ends in {JOIN_PATH}CODE.")

    def _document(self, path: str) -> Document | None:
        if path == "/":
            return _site(self._may_host).root_page
        if path.startswith(JOIN_PATH) and "/" not in path.removeprefix(JOIN_PATH):
            return _site(self._may_host).join_page  # It says so if the code is mistyped.
        return _site(self._may_host).files.get(path) if path.startswith(FILES_PATH) else None


@cache
def _site(may_host: bool) -> Site:
    """The page, told what it would otherwise repeat of the game: see web/types/facts.d.ts."""
    library = Library()
    rows = [*BluffOptions.rows(library), *TableOptions.rows(library)]
    names = {king.character: king.name for king in library.all(Personality).values()}
    return Site(
        {
            "version": protocol.VERSION,
            "mayHost": may_host,
            "alphabet": ALPHABET,
            "codeLength": CODE_LENGTH,
            "openingSeconds": OPENING_SECONDS,
            "mostPlayed": MOST_PLAYED,
            "kings": {king: names.get(king, "The Challenger") for king in KINGS},
            "reasons": {reason.value: reason.text for reason in Reason},
            "options": [_described(row) for row in rows],
        }
    )


def _described(row: Row) -> dict[str, object]:
    """``row``, each of whose steps also names the options that it leaves without effect."""
    steps = [
        {**to_builtins(step), "disables": BluffOptions.among({row.key: step.value}).unused()}
        for step in row.steps
    ]
    return {**to_builtins(row), "steps": steps}


def _qr_code(query: str) -> Document | None:
    """The ``link`` in ``query`` as a QR code, provided that it is a table's."""
    link = parse_qs(query).get("link", [""])[0]
    try:
        link = Invite.parse(link).link
    except Refused:
        return None
    if len(link) > MOST_LINK_LETTERS:
        return None
    drawn = io.BytesIO()
    # Trying all eight masks for the best would take most of the time.
    segno.make_qr(link, mask=2).save(drawn, kind="svg", omitsize=True, light="#fff")
    return Document(QR_PATH, drawn.getvalue())
