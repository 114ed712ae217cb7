"""What the server answers to plain HTTP requests, on the port that its tables are on."""

from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from goblin_bluff.online.invite import TABLE_PATH, is_code


def answer(request: Request) -> Response | None:
    """The response to ``request``, or ``None`` to go on with a WebSocket handshake.

    Nothing here knows which tables exist, so no page can tell a right code from a wrong one.
    """
    if request.path.startswith(TABLE_PATH) and is_code(request.path.removeprefix(TABLE_PATH)):
        return None
    if request.path == "/healthz":
        return plain_text(HTTPStatus.OK, "ok\n")
    return plain_text(HTTPStatus.NOT_FOUND, f"Tables are at {TABLE_PATH}CODE.\n")


def plain_text(status: HTTPStatus, text: str) -> Response:
    body = text.encode()
    headers = Headers(
        [
            ("Connection", "close"),
            ("Content-Length", str(len(body))),
            ("Content-Type", "text/plain; charset=utf-8"),
        ]
    )
    return Response(status.value, status.phrase, headers, body)
