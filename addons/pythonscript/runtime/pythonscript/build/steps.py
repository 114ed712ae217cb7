"""Makes a project's copy of the addon ready to load, and copies it into an export."""

import hashlib
import shutil
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from pythonscript import config
from pythonscript.build.compiler import HOST, LIBRARY_NAMES, compile_loader
from pythonscript.build.digest import write_digest
from pythonscript.build.errors import BuildError
from pythonscript.build.interpreter import Interpreter, config_text

_ADDON = "addons/pythonscript"
_DIGEST = ("api/_godot_ffi.py", "api/_godot_api.py", "api/_godot_signatures.json")
_STUBS = "stubs/godot.pyi"
# Generated too: before set-up the engine then has no missing library to complain about.
_MANIFEST = "pythonscript.gdextension"
_MANIFEST_TEXT = f"""\
[configuration]

entry_symbol = "pythonscript_init"
compatibility_minimum = "4.6"

[libraries]

{HOST} = "{LIBRARY_NAMES[HOST]}"

[icons]

PythonScript = "res://{_ADDON}/editor/python_script.svg"
"""


def build(
    godot: Path, project: Path, paths: Iterable[Path] = (), compiler: Sequence[str] = ()
) -> bool:
    """Let Godot run a project's Python scripts with the running Python and its packages.

    `paths` are further folders for `sys.path`, relative to the project. `compiler` is a command to
    use in place of those at hand. Returns whether the loader had to be compiled; when nothing has
    changed, this does nothing. Raises BuildError.
    """
    project = project.resolve()
    addon, folder = project / _ADDON, project / _ADDON / "bin"
    if not (addon / "loader.c").is_file():
        raise BuildError(f"{project} has no {_ADDON}")
    engine = shutil.which(str(godot)) or shutil.which(str(godot.absolute()))
    if engine is None:
        raise BuildError(f"{godot} is not a program")
    godot = Path(engine).absolute()
    python = Interpreter.current([folder / "api", *(project / path for path in paths)])

    stamp, fingerprint = folder / "api/stamp", _fingerprint(godot, addon)
    products = (LIBRARY_NAMES[HOST], *_DIGEST, _STUBS)
    stale = _read(stamp) != fingerprint or not all((folder / name).exists() for name in products)
    if stale:
        for hidden in ("api", "stubs"):
            _write(folder / hidden / ".gdignore", "")
        # Built aside and moved in, so an interruption or a running game meets no half-written file.
        with tempfile.TemporaryDirectory(prefix=".", dir=folder) as name:
            scratch = Path(name)
            compile_loader(addon / "loader.c", scratch, compiler=compiler)
            with tempfile.TemporaryDirectory() as outside_the_project:
                write_digest(godot, Path(outside_the_project), scratch)
            for product in products:
                (scratch / Path(product).name).replace(folder / product)
        _write(stamp, fingerprint)
    _write(folder / config.FILE_NAME, config_text(python, addon / "runtime", folder, project))
    _write(folder / _MANIFEST, _MANIFEST_TEXT)

    listing, entry = project / ".godot/extension_list.cfg", f"res://{_ADDON}/bin/{_MANIFEST}"
    if entry not in (listed := _read(listing).splitlines()):
        _write(listing, "\n".join([*listed, entry, ""]))
    return stale


def bundle(project: Path, destination: Path, python: Interpreter) -> None:
    """Complete an export of a built project. `destination` is the folder with the loader's library.

    Adds the addon's Python code as `pythonscript/`, and a configuration that starts `python`.
    """
    addon, destination = project / _ADDON, destination.resolve()
    runtime = destination / "pythonscript"
    unwanted = shutil.ignore_patterns("__pycache__", "build", ".gdignore")
    shutil.copytree(addon / "runtime", runtime, ignore=unwanted, dirs_exist_ok=True)
    for name in _DIGEST:
        shutil.copy(addon / "bin" / name, runtime)
    python = replace(python, paths=(runtime, *python.paths))
    _write(destination / config.FILE_NAME, config_text(python, runtime, destination, destination))


def _fingerprint(godot: Path, addon: Path) -> str:
    """Sum up all that the library and the digest depend on."""
    engine, cffi = godot.stat(), find_spec("_cffi_backend")
    if cffi is None:
        raise BuildError(f"cffi is missing. Run: {sys.executable} -m pip install cffi")
    digest = hashlib.sha256(f"{godot} {engine.st_size} {engine.st_mtime_ns} {cffi.origin}".encode())
    here = Path(__file__).parent
    for source in (addon / "loader.c", here / "compiler.py", here / "digest.py", here / "stubs.py"):
        digest.update(source.read_bytes())
    return digest.hexdigest()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig") if path.is_file() else ""


def _write(path: Path, text: str) -> None:
    if not path.is_file() or _read(path) != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            draft.write_text(text, encoding="utf-8", newline="\n")
            draft.replace(path)
