"""Takes out of a Linux export the parts of the engine's libraries that a 2D game never reaches.

Only Debian's engine has them: the official one is built with just what it uses.
"""

import re
import struct
import tempfile
from itertools import accumulate, pairwise
from pathlib import Path

from goblin_bluff.toolchain import elf
from goblin_bluff.toolchain.project.addon import compile_library

# Godot asks ICU where lines break and what letters are, never for dates, money or code pages.
_UNUSED_IN_ICU = re.compile(rb"/(coll|curr|lang|rbnf|region|translit|unit|zone)/|\.cnv$")
_ICU_ALIGNMENT = 16
_ICU_LIBRARY = r"""
__asm__(".section .rodata\n.balign 16\n.globl {name}\n.type {name}, %object\n"
        "{name}: .incbin \"icu.dat\"\n.text");
"""


def drop_ray_tracer(game: Path) -> None:
    """Unlink `game` from Embree, which it calls only to cull occluded 3D objects."""
    for library in elf.patchelf("--print-needed", game).split():
        if library.startswith("libembree"):
            # The loader insists on finding every function, so each becomes the C library's abort.
            functions = set(re.findall(rb"(?<=\0)rtc[A-Z]\w+(?=\0)", game.read_bytes()))
            with tempfile.NamedTemporaryFile() as names:
                names.writelines(function + b" abort\n" for function in functions)
                names.flush()
                elf.patchelf("--rename-dynamic-symbols", names.name, game)
            elf.patchelf("--remove-needed", library, game)


def trim_icu_data(root: Path, libraries: Path) -> None:
    """Rebuild ICU's data library, if `libraries` has one, without the data that goes unused."""
    for library in libraries.glob("libicudata.so.*"):
        name = f"icudt{library.suffix[1:]}_dat"
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "icu.dat").write_bytes(_trimmed(library.read_bytes()))
            source = Path(scratch, "icu.c")
            source.write_text(_ICU_LIBRARY.format(name=name), encoding="utf-8")
            compile_library(root, source, library)


def _trimmed(library: bytes) -> bytes:
    """The package in `library`: a header, a table of (name, data) offsets, names, then data."""
    package = library[library.index(b"CmnD") - 12 :]  # The format's tag is 12 bytes in.
    [header_size] = struct.unpack_from("=H", package)
    body = package[header_size:]
    [count] = struct.unpack_from("=I", body)
    table = [*struct.iter_unpack("=II", body[4 : 4 + 8 * count]), (0, len(body))]
    items = {
        name + b"\0": _padded(body[start:end])
        for (name_at, start), (_, end) in pairwise(table)
        if not _UNUSED_IN_ICU.search(name := body[name_at : body.index(0, name_at)])
    }
    name_offsets = list(accumulate(map(len, items), initial=4 + 8 * len(items)))
    data_start = name_offsets[-1] + -name_offsets[-1] % _ICU_ALIGNMENT
    data_offsets = accumulate(map(len, items.values()), initial=data_start)
    rows = (struct.pack("=II", *row) for row in zip(name_offsets[:-1], data_offsets, strict=False))
    contents = b"".join([struct.pack("=I", len(items)), *rows, *items])
    return b"".join([package[:header_size], _padded(contents), *items.values()])


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % _ICU_ALIGNMENT)
