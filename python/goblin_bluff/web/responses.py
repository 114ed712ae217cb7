"""HTTP responses, each with the headers that keep the page to itself."""

import gzip
import re
from functools import cached_property
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Final

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

_FILE_POLICY: Final = "default-src 'none'; frame-ancestors 'none'"
_PAGE_POLICY: Final = (
    f"{_FILE_POLICY}; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
_ALWAYS: Final = {
    "Connection": "close",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",  # The page's address holds the table's code.
    "X-Content-Type-Options": "nosniff",
}
_TYPES: Final = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".ogg": "audio/ogg",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
}
"""Not left to `mimetypes`, which believes whatever Windows' registry says of ``.js``."""
_ACCEPTS_GZIP: Final = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?!\.0*[1-9]))", re.IGNORECASE)


class Document:
    """A body to send. Its type follows from its ``name``; a ``lasting`` one never changes."""

    def __init__(self, name: str, body: bytes, *, lasting: bool = False) -> None:
        self._body = body
        self._headers = {
            **_ALWAYS,
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
            "Content-Security-Policy": _PAGE_POLICY if name.endswith(".html") else _FILE_POLICY,
            "Content-Type": _TYPES[PurePosixPath(name).suffix],
            "Vary": "Accept-Encoding",
        }

    def answer(self, request: Request, status: HTTPStatus = HTTPStatus.OK) -> Response:
        headers, body = Headers(self._headers), self._body
        accepted = ",".join(request.headers.get_all("Accept-Encoding"))
        if _ACCEPTS_GZIP.search(accepted) and len(self._compressed) < len(body):
            headers["Content-Encoding"], body = "gzip", self._compressed
        headers["Content-Length"] = str(len(body))
        sent = b"" if request.method == "HEAD" else body
        return Response(status.value, status.phrase, headers, sent)

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self._body, mtime=0)


def plain_text(request: Request, status: HTTPStatus, text: str) -> Response:
    return Document("note.txt", f"{text}\n".encode()).answer(request, status)
