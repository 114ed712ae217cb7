"""Codes, addresses, and the invites that join the two."""

import re
import secrets
import unicodedata
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from typing import Annotated, Final, Self
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from goblin_bluff.online.reasons import Reason, Refused

ALPHABET: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no I, L, O or U."""
CODE_LENGTH: Final = 8
LONG_CODE_LENGTH: Final = 20
DEFAULT_PORT: Final = 7463
TABLE_PATH: Final = "/table/"
JOIN_PATH: Final = "/join/"
MOST_INVITE_LETTERS: Final = 400

Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
"""The secret with which a person comes back to a table."""

_LOOK_ALIKES: Final = str.maketrans("OIL", "011")
_CHECK_BITS: Final = 12
_CHECK_PRIME: Final = 4093
"""The remainder by a prime catches every wrong letter, and every swap of two neighbours."""
_HOST: Final = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{0,62}[a-z_-][a-z0-9_-]{0,62}")
_PREFIX: Final = re.compile(r"(/[\w.~-]+)*", re.ASCII)
_URL: Final = re.compile(f"(.+)(?:{TABLE_PATH}|{JOIN_PATH})([^/]+)/?", re.IGNORECASE)
_SECURE: Final = {"ws": False, "http": False, "wss": True, "https": True}


def fresh_code() -> str:
    """A table's code: 40 bits of the system's randomness."""
    return _letters(secrets.randbits(5 * CODE_LENGTH), CODE_LENGTH)


def is_code(text: str) -> bool:
    """Whether ``text`` is a table's code in the one spelling that a URL may have."""
    return len(text) == CODE_LENGTH and all(letter in ALPHABET for letter in text)


class Address(Struct, frozen=True):
    """Where a server listens."""

    host: str
    port: int = DEFAULT_PORT
    secure: bool = False
    prefix: str = ""
    """The path that a proxy serves it under."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read an address. A bare domain name is taken to have TLS; one with a port is not."""
        text = _trimmed(text)
        if _is_ip(text) and ":" in text:
            text = f"[{text}]"
        try:
            parts = urlsplit(text if "://" in text else f"//{text}")
            host, port = (parts.hostname or "").encode("idna").decode(), parts.port
            secure = _SECURE[parts.scheme] if parts.scheme else _implies_tls(host, port)
        except (ValueError, KeyError):
            raise Refused(Reason.BAD_ADDRESS) from None
        prefix = parts.path.rstrip("/")
        named = _is_ip(host) or (len(host) < 254 and _HOST.fullmatch(host))
        if not named or port == 0 or "@" in parts.netloc or not _PREFIX.fullmatch(prefix):
            raise Refused(Reason.BAD_ADDRESS)
        usual = 443 if secure else 80 if parts.scheme == "http" else DEFAULT_PORT
        return cls(host, port or usual, secure, prefix)

    @property
    def url(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self._bracketed}:{self.port}{self.prefix}"

    @property
    def web_url(self) -> str:
        """The same server, as a browser reaches it."""
        scheme, usual = ("https", 443) if self.secure else ("http", 80)
        port = "" if self.port == usual else f":{self.port}"
        return f"{scheme}://{self._bracketed}{port}{self.prefix}"

    def __str__(self) -> str:
        """The shortest text that :meth:`parse` reads back as this address."""
        spellings = self._bracketed, f"{self._bracketed}:{self.port}"
        short = (spelling + self.prefix for spelling in spellings)
        return next((text for text in short if self.parse(text) == self), self.url)

    @property
    def _bracketed(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host


class Invite(Struct, frozen=True):
    """All that it takes to find a table."""

    address: Address
    code: str

    @classmethod
    def parse(cls, text: str, server: str = "") -> Self:
        """Read a long code, ``CODE@ADDRESS``, a URL or link, or a short code on ``server``."""
        if len(text) > MOST_INVITE_LETTERS:
            raise Refused(Reason.MISTYPED)
        text = _trimmed(text)
        if url := _URL.fullmatch(text):
            where, typed = url.groups()
        else:
            typed, _, where = text.partition("@")
        letters = _read_letters(typed)
        if len(letters) == LONG_CODE_LENGTH and not where:
            return cls._from_long_code(letters)
        if len(letters) != CODE_LENGTH:
            raise Refused(Reason.MISTYPED)
        if not (where or server.strip()):
            raise Refused(Reason.NO_SERVER)
        return cls(Address.parse(where or server), letters)

    @property
    def url(self) -> str:
        return f"{self.address.url}{TABLE_PATH}{self.code}"

    @property
    def link(self) -> str:
        """For a phone's browser. It can be pasted into the game too."""
        return f"{self.address.web_url}{JOIN_PATH}{self.code}"

    @property
    def short_code(self) -> str:
        return _grouped(self.code)

    @property
    def long_code(self) -> str | None:
        """Address, port, check and code in 20 letters. Only a plain IPv4 address fits."""
        address = self.address
        if address.secure or address.prefix or ":" in address.host or not _is_ip(address.host):
            return None
        place = int(IPv4Address(address.host)) << 16 | address.port
        body = (place << _CHECK_BITS + 5 * CODE_LENGTH) | _number(self.code)
        check = -body * pow(32, -CODE_LENGTH, _CHECK_PRIME) % _CHECK_PRIME
        return _grouped(_letters(body | check << 5 * CODE_LENGTH, LONG_CODE_LENGTH))

    def __str__(self) -> str:
        return f"{self.short_code}@{self.address}"

    @classmethod
    def _from_long_code(cls, letters: str) -> Self:
        place = _number(letters[:-CODE_LENGTH]) >> _CHECK_BITS
        if _number(letters) % _CHECK_PRIME or not place & 0xFFFF:
            raise Refused(Reason.MISTYPED)
        return cls(Address(str(IPv4Address(place >> 16)), place & 0xFFFF), letters[-CODE_LENGTH:])


def _trimmed(text: str) -> str:
    """Without what a chat program may wrap around pasted text, or hide in it."""
    shown = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    return "".join(shown).strip().strip("\"'`<>\u201c\u201d.!, ")


def _read_letters(typed: str) -> str:
    kept = (c for c in typed if not c.isspace() and unicodedata.category(c) != "Pd")
    letters = "".join(kept).upper().translate(_LOOK_ALIKES)
    if any(letter not in ALPHABET for letter in letters):
        raise Refused(Reason.MISTYPED)
    return letters


def _letters(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))


def _number(letters: str) -> int:
    return sum(ALPHABET.index(c) << 5 * place for place, c in enumerate(reversed(letters)))


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def _is_ip(host: str) -> bool:
    with suppress(ValueError):
        ip_address(host)
        return True
    return False


def _implies_tls(host: str, port: int | None) -> bool:
    public_name = "." in host and not _is_ip(host) and not host.endswith(".local")
    return port == 443 or (port is None and public_name)
