"""The Linux export: a launcher, a desktop entry, and a `runtime` folder with all the rest."""

import shutil
import sysconfig
from pathlib import Path

from goblin_bluff.toolchain import elf
from goblin_bluff.toolchain.engine import debian, official
from goblin_bluff.toolchain.engine.find import checked_version
from goblin_bluff.toolchain.export import desktop, licences, slimming
from goblin_bluff.toolchain.export.interpreter import PythonCopy, base_executable, libpython
from goblin_bluff.toolchain.export.presets import connect_python, export_preset
from goblin_bluff.toolchain.process import output_of
from goblin_bluff.toolchain.project.addon import ADDON
from goblin_bluff.toolchain.project.ready import Project

_FILES = Path(__file__).with_name("files")
# The player's graphics driver needs the player's own of these, so we bring them only if we must.
_HOST_PROVIDES = {
    "libc",
    "libm",
    "libdl",
    "libpthread",
    "librt",
    "libutil",
    "libstdc++",
    "libgcc_s",
}


def assemble(project: Project, folder: Path) -> None:
    """Fill `folder` with the game for Linux."""
    runtime = folder / "runtime"
    (runtime / "lib").mkdir(parents=True)
    template = _template(project.engine)
    # Godot's own export would only add a copy of the template, which we have to patch anyway.
    export_preset(project, "--export-pack", "Linux", runtime / "goblin-bluff.pck")
    game = Path(shutil.copy(template, runtime / "goblin-bluff.bin"))
    addon = Path(shutil.copy(project.root / ADDON / "bin/libpythonscript.so", runtime))
    python = PythonCopy.make(project.root, runtime / "python")

    loader = elf.loader_of(template)
    own_glibc = loader.parent.resolve() == template.parent / "lib"
    slimming.drop_ray_tracer(game)
    libraries = _libraries([game, addon], python, loader, own_glibc)
    for library in libraries:
        shutil.copy(library, runtime / "lib")
    slimming.trim_icu_data(project.root, runtime / "lib")
    modules = list((python.stdlib / "lib-dynload").glob("*.so"))
    if shutil.which("strip"):  # A Python built from source is mostly debugging data.
        # strip can damage numpy's modules, which were patched to find the libraries beside them.
        compiled = {*python.packages.glob("*/*.so")} - {*python.packages.glob("numpy*/*.so")}
        output_of("strip", "--strip-debug", runtime / "lib" / libpython().name, *modules, *compiled)
    elf.forget_search_path(
        *modules, *(p for p in (runtime / "lib").iterdir() if p.name != loader.name)
    )
    elf.search_first(game, "$ORIGIN/lib")
    if own_glibc:
        elf.patchelf("--set-interpreter", f"lib/{loader.name}", game)

    executable = _python_program(python, loader.name if own_glibc else None)
    connect_python(project, runtime, python, runtime / "lib" / libpython().name, executable)
    _write_script(folder / "goblin-bluff", (_FILES / "launcher.sh").read_text())
    desktop.add_entry_and_icon(project.root, folder)
    licences.add_for_libraries(libraries, template, folder)


def _template(engine: Path) -> Path:
    """Debian's template lies beside Debian's engine; any other engine gets the official one."""
    beside = engine.resolve().with_name(debian.TEMPLATE)
    if beside.is_file():
        return beside
    name = f"linux_release.{official.processor()}"
    return official.export_template(checked_version(engine), name)


def _libraries(
    programs: list[Path], python: PythonCopy, loader: Path, own_glibc: bool
) -> set[Path]:
    """The libraries of this machine that the programs, Python and its packages need."""
    # The standard library's modules are asked where they lie, as they may name folders nearby.
    originals = Path(sysconfig.get_path("stdlib"), "lib-dynload")
    files = [*programs, libpython(), base_executable()]
    files += [originals / module.name for module in (python.stdlib / "lib-dynload").glob("*.so")]
    files += [*python.packages.rglob("*.cpython-*.so"), *python.packages.rglob("*.abi3.so")]
    found = elf.linked_libraries(files, loader, [loader.parent] if own_glibc else [])
    found = {library for library in found if not library.resolve().is_relative_to(python.home)}
    if own_glibc:
        return found | {libpython(), loader, *(loader.parent / n for n in debian.GLIBC_PARTS)}
    return {path for path in found if path.name.split(".")[0] not in _HOST_PROVIDES} | {libpython()}


def _python_program(python: PythonCopy, loader_name: str | None) -> Path:
    """`bin/python3`, which serves the launcher's commands and the game's child processes."""
    program = python.home / "bin/python3"
    program.parent.mkdir()
    if loader_name:
        shutil.copy(base_executable(), program.with_suffix(".bin"))
        _write_script(program, (_FILES / "python3.sh").read_text().replace("LOADER", loader_name))
    else:
        elf.search_first(Path(shutil.copy(base_executable(), program)), "$ORIGIN/../../lib")
    return program


def _write_script(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")
    path.chmod(0o755)
