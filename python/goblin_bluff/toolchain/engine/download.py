"""A download that resumes after an interruption and is checked against its SHA-512 sum."""

import hashlib
import http.client
import ssl
import urllib.error
import urllib.request
from http import HTTPStatus
from pathlib import Path
from typing import Any

import truststore

from goblin_bluff.terminal.console import transfer
from goblin_bluff.terminal.errors import CommandError

_TIMEOUT = 30  # Seconds of silence.
_CHUNK = 1 << 18
_TEXT_LIMIT = 1 << 20
_NETWORK_ERRORS = (urllib.error.URLError, http.client.HTTPException, ConnectionError, TimeoutError)


def read_text(url: str) -> str:
    """A small text file from the web."""
    try:
        with _open(url) as response:
            text: bytes = response.read(_TEXT_LIMIT)
    except (*_NETWORK_ERRORS, ValueError) as error:
        raise CommandError(f"cannot download {url}: {_reason(error)}") from error
    return text.decode("utf-8-sig", errors="replace")


def download(url: str, file: Path, sha512: str) -> None:
    """Complete `file` from `url`. It is deleted if it does not then have the given sum."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch()
    resumed = file.stat().st_size > 0
    try:
        _append_rest(url, file)
    except _NETWORK_ERRORS as error:
        raise CommandError(f"cannot download {url}: {_reason(error)}") from error
    with file.open("rb") as content:
        if hashlib.file_digest(content, "sha512").hexdigest() == sha512.lower():
            return
    file.unlink()
    if not resumed:
        raise CommandError(f"{url} does not match its published SHA-512 sum, so it was deleted")
    download(url, file, sha512)  # What was left from before may be the damaged part.


def _open(request: str | urllib.request.Request) -> Any:
    """Trust what the system trusts. python.org's Python for macOS has no root certificates."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return urllib.request.urlopen(request, timeout=_TIMEOUT, context=context)


def _append_rest(url: str, file: Path) -> None:
    have = file.stat().st_size
    request = urllib.request.Request(url, headers={"Range": f"bytes={have}-"} if have else {})
    try:
        response = _open(request)
    except urllib.error.HTTPError as error:
        if error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # It is all here.
        raise
    if response.status != HTTPStatus.PARTIAL_CONTENT:
        have = 0
    total = None if response.length is None else have + response.length
    with (
        response,
        file.open("ab" if have else "wb") as output,
        transfer(f"Downloading {file.name}", total) as report,
    ):
        while chunk := response.read1(_CHUNK):
            have += output.write(chunk)
            report(have)
        if total is not None and have < total:
            raise ConnectionError(f"the connection closed after {have} of {total} bytes")


def _reason(error: Exception) -> object:
    if isinstance(error, urllib.error.HTTPError):
        return f"{error.code} {error.reason}"
    return error.reason if isinstance(error, urllib.error.URLError) else error
