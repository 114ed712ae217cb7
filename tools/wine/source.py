"""Godot's source from Debian, with the bundled libraries that Debian strips from it put back."""

import runpy
import shutil
from pathlib import Path

from goblin_bluff.terminal.console import step
from goblin_bluff.toolchain.cache import building
from goblin_bluff.toolchain.engine import debian
from goblin_bluff.toolchain.process import output_of
from tools.wine.prefix import FILES

_SUITES = ("sid", "bookworm")
# Each folder of thirdparty/, and the source package that refills it.
_LIBRARIES = {
    "brotli": "brotli/sid",
    "freetype": "freetype/sid",
    "libogg": "libogg/sid",
    "libpng": "libpng1.6/bookworm",
    "libvorbis": "libvorbis/sid",
    "libwebp": "libwebp/sid",
    "mbedtls": "mbedtls/sid",
    "pcre2": "pcre2/bookworm",
    "wslay": "wslay/sid",
    "zlib": "zlib/sid",
    "zstd": "libzstd/sid",
}
# Where each library has something, and where Godot's build looks for it.
_MOVED = {
    "brotli/c": "brotli",
    "libogg/include/ogg": "libogg/ogg",
    "libogg/src": "libogg",
    "libpng/scripts/pnglibconf.h.prebuilt": "libpng/pnglibconf.h",
    "libvorbis/include/vorbis": "libvorbis/vorbis",
    "libvorbis/lib": "libvorbis",
    "pcre2/src/config.h.generic": "pcre2/src/config.h",
    "pcre2/src/pcre2.h.generic": "pcre2/src/pcre2.h",
    "pcre2/src/pcre2_chartables.c.dist": "pcre2/src/pcre2_chartables.c",
    "wslay/lib": "wslay",
    "wslay/lib/includes/wslay": "wslay/wslay",
    "zstd/lib": "zstd",
}
# The build names these, though it needs nothing from them. Only a later PCRE2 has the sources.
_EMPTY = (
    "certs/ca-bundle.crt",
    *(f"pcre2/src/pcre2_{name}.c" for name in ("chkdint", "compile_cgroup", "compile_class")),
    "pcre2/src/pcre2_match_next.c",
    "wslay/config.h",
    "wslay/wslay/wslayver.h",
)


def fetch(target: Path, apt_state: Path) -> None:
    """Put a source tree that compiles into `target`."""
    apt = debian.private_apt(apt_state, debian.mirror(), _SUITES, ["deb-src"])
    with building(target) as godot, step("Fetching Godot's source from Debian"):
        apt("update")
        libraries = {f"thirdparty/{name}": package for name, package in _LIBRARIES.items()}
        for folder, package in ({".": "godot/sid"} | libraries).items():
            with building(apt_state / "source") as downloads:
                apt("source", "--tar-only", "--download-only", package, cwd=downloads)
                [tarball] = downloads.glob("*.orig.tar.*[z2]")
                (godot / folder).mkdir(exist_ok=True)
                output_of("tar", "-xf", tarball, "-C", godot / folder, "--strip-components=1")
        _arrange(godot / "thirdparty")


def version(godot: Path) -> str:
    """Such as "4.6.3.stable"."""
    facts = runpy.run_path(str(godot / "version.py"))
    return "{major}.{minor}.{patch}.{status}".format_map(facts).replace(".0.", ".")


def _arrange(thirdparty: Path) -> None:
    for found, wanted in _MOVED.items():
        if (thirdparty / found).is_dir():
            shutil.copytree(thirdparty / found, thirdparty / wanted, dirs_exist_ok=True)
        else:
            shutil.copy(thirdparty / found, thirdparty / wanted)
    for name in _EMPTY:
        (thirdparty / name).parent.mkdir(exist_ok=True)
        (thirdparty / name).touch()
    shutil.copy(FILES / "godot_core_mbedtls_config.h", thirdparty / "mbedtls/include")
    shutil.copy(FILES / "godot_core_mbedtls_platform.c", thirdparty / "mbedtls/library")
