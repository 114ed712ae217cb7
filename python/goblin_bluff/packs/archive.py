"""The pack file: a zip of a manifest and some files. Nothing in it is trusted until checked."""

import hashlib
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Annotated, BinaryIO, Final, Literal, TypeAlias

import msgspec

from goblin_bluff import plaintext
from goblin_bluff.migration import Document, Format
from goblin_bluff.options.base import Id
from goblin_bluff.storage.files import DamagedError, NewerError, cause_of, decode

Kind: TypeAlias = Literal["arena", "entrances"]

SUFFIX: Final = ".gbpack"
FORMAT: Final[Format[Document]] = Format()
MOST_BYTES: Final = 64 * 2**20
MOST_UNPACKED_BYTES: Final = 256 * 2**20
MOST_FILES: Final = 2000
MOST_TITLE_LETTERS: Final = 60
ROOT: Final = "pack://"
"""In a pack's text files, this stands for the folder that it is unpacked into."""
TEXT_SUFFIXES: Final = (".tscn", ".tres", ".gd", ".gdshader", ".gdshaderinc", ".py", ".import")
GAMES_ARENAS: Final = ("tavern", "castle", "forest", "dungeon", "pirate_ship", "volcano")

_MANIFEST: Final = "pack.json"
_MOST_MANIFEST_BYTES: Final = 64 * 1024
_METHODS: Final = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# What would lead out of the folder, or cannot be part of a file's name on some system.
_UNFIT_PART: Final = re.compile(
    r'^$|^\.|[. ]$|[\x00-\x1f\\:*?"<>|]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE
)


class PackError(Exception):
    """A pack cannot be made or used. The message is the cause."""


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    version: int = FORMAT.version
    kind: Kind
    id: Id
    title: Annotated[str, msgspec.Meta(min_length=1, max_length=MOST_TITLE_LETTERS)]
    scenes: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    """The arena's one scene, or each entrance's, as paths inside the pack."""

    @property
    def key(self) -> str:
        """Installing a pack replaces the one with the same key."""
        return f"{self.kind}-{self.id}"


class Pack:
    """A pack whose manifest and list of files are in order. Raises ``PackError``."""

    def __init__(self, file: BinaryIO) -> None:
        if file.seek(0, io.SEEK_END) > MOST_BYTES:
            raise PackError(f"it is larger than {MOST_BYTES >> 20} MiB")
        with _plain_errors():
            self._zip = zipfile.ZipFile(file)
            self.manifest = self._read_manifest()  # First, as a newer pack may have other limits.
        self._entries = [e for e in self._zip.infolist() if not e.filename.endswith("/")]
        self._check()

    @property
    def names(self) -> list[str]:
        return [entry.filename for entry in self._entries]

    @property
    def digest(self) -> str:
        """Tells this pack from another version of it, without reading its files."""
        listing = [(entry.filename, entry.CRC, entry.file_size) for entry in self._entries]
        return hashlib.sha256(repr(listing).encode()).hexdigest()[:12]

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Each file's path and content. A file that fails its checksum raises."""
        for entry in self._entries:
            with _plain_errors():
                content = self._read(entry)
            yield entry.filename, content

    def _read(self, entry: zipfile.ZipInfo) -> bytes:
        """Never inflate more than the size that was declared, and checked against the limit."""
        if entry.compress_type not in _METHODS or entry.flag_bits & 1:
            raise DamagedError("it is encrypted, or compressed in an unknown way")
        with self._zip.open(entry) as file:
            return file.read(entry.file_size + 1)

    def _read_manifest(self) -> Manifest:
        if _MANIFEST not in self._zip.namelist():
            raise PackError("it is not a Goblin Bluff pack")
        entry = self._zip.getinfo(_MANIFEST)
        if entry.file_size > _MOST_MANIFEST_BYTES:
            raise DamagedError(f"its {_MANIFEST} is too large")
        return decode(self._read(entry).decode("utf-8-sig"), Manifest, FORMAT)

    def _check(self) -> None:
        manifest, names = self.manifest, self.names
        if len(names) > MOST_FILES:
            raise PackError(f"it holds more than {MOST_FILES:,} files")
        if sum(entry.file_size for entry in self._entries) > MOST_UNPACKED_BYTES:
            raise PackError(f"it unpacks to more than {MOST_UNPACKED_BYTES >> 20} MiB")
        seen = {str(folder).casefold() for name in names for folder in PurePosixPath(name).parents}
        for name in names:
            if any(map(_UNFIT_PART.search, name.split("/"))) or name.casefold() in seen:
                shown = plaintext.excerpt(name)
                raise PackError(f"it holds {shown!r}, a path that is not safe on every system")
            seen.add(name.casefold())
        if not set(manifest.scenes) <= set(names) or not plaintext.is_one_line(manifest.title):
            raise PackError(f"it is damaged: its {_MANIFEST} does not fit its files")
        if manifest.kind == "arena" and manifest.id in GAMES_ARENAS:
            raise PackError(
                f"{manifest.id} is one of the game's own arenas, which no pack replaces"
            )


def read(path: Path) -> tuple[Pack, bytes]:
    """A pack that is whole, and the very bytes that were checked. Raises ``PackError``."""
    try:
        if path.exists() and not path.is_file():
            raise PackError("it is not a file")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise PackError(cause_of(error)) from None
    pack = Pack(io.BytesIO(data))
    for _ in pack.files():
        pass
    return pack, data


def encode(manifest: Manifest, files: Mapping[str, bytes]) -> bytes:
    """The bytes of a pack that the game would take. The same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in [(_MANIFEST, msgspec.json.encode(manifest)), *sorted(files.items())]:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    Pack(buffer)
    return buffer.getvalue()


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except NewerError as error:
        raise PackError(str(error)) from None
    except DamagedError as error:
        raise PackError(f"it is damaged: {cause_of(error)}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError):
        raise PackError("it is damaged, or not a Goblin Bluff pack") from None
