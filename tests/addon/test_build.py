"""The build step and the C loader."""

import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from pythonscript.build import BuildError, build, compile_loader, compiler


@pytest.fixture
def zig(lacking):
    if not find_spec("ziglang"):
        lacking("ziglang")


@pytest.mark.usefixtures("zig")
def test_the_loader_cross_compiles_and_links_for_macos(addon, tmp_path):
    library = compile_loader(addon / "loader.c", tmp_path, "aarch64-macos").read_bytes()
    assert library.startswith(b"\xcf\xfa\xed\xfe")
    assert b"_pythonscript_init" in library


@pytest.mark.usefixtures("zig")
def test_the_loader_cross_compiles_and_links_for_windows(addon, tmp_path):
    """Links to Windows' own libraries alone: zig would spend minutes building MinGW's runtime."""

    def zig(tool, *arguments):
        command = [sys.executable, "-m", "ziglang", tool, "-target", "x86_64-windows-gnu"]
        subprocess.run([*command, *arguments], cwd=tmp_path, check=True)

    # The two things that the loader takes from that runtime.
    without_mingw = ["-mno-stack-arg-probe", "-Dsnprintf=_snprintf"]
    strict = ["-O2", "-Wall", "-Wextra", "-Werror"]
    zig("cc", *strict, *without_mingw, "-c", addon / "loader.c", "-o", "loader.obj")
    bare = ["-dynamic", "-fno-entry", "-fno-compiler-rt", "-fno-ubsan-rt"]
    zig("build-lib", *bare, "loader.obj", "-lkernel32", "-luser32", "-lucrtbase", "-lntdllcrt")
    assert (tmp_path / "loader.dll").read_bytes().startswith(b"MZ")
    assert b"__imp_pythonscript_init" in (tmp_path / "loader.lib").read_bytes()  # It is exported.


@pytest.mark.usefixtures("zig")
def test_ziglang_stands_in_for_a_missing_compiler(addon, sandbox, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")
        patch.delenv("CC", raising=False)
        assert compiler.compilers() == [[sys.executable, "-m", "ziglang", "cc"]]
        compile_loader(addon / "loader.c", sandbox.root / "addons/pythonscript/bin")
    assert sandbox.play("from_gdscript.gd").clean().facts["answer"] == 42


def test_without_any_compiler_the_error_says_what_to_install(addon, tmp_path, monkeypatch):
    monkeypatch.setattr(compiler, "compilers", list)
    with pytest.raises(BuildError, match="pip install ziglang"):
        compile_loader(addon / "loader.c", tmp_path)


@pytest.mark.parametrize(
    ("host", "variable", "words"),
    [
        ("windows", r"C:\tools\gcc.exe -m64", [r"C:\tools\gcc.exe", "-m64"]),
        ("windows", r'"C:\Zoë Ann\zig.exe" cc', [r"C:\Zoë Ann\zig.exe", "cc"]),
        ("windows", r"C:\O'Neil\#1\cc.exe", [r"C:\O'Neil\#1\cc.exe"]),
        ("linux", r"/my\ tools/cc '-DA=b c'", ["/my tools/cc", "-DA=b c"]),
    ],
)
def test_cc_is_split_as_the_systems_shell_would(monkeypatch, host, variable, words):
    monkeypatch.setattr(compiler, "HOST", host)
    monkeypatch.setattr(compiler.shutil, "which", lambda name: name == words[0])
    monkeypatch.setenv("CC", variable)
    assert compiler.compilers()[0] == words


@pytest.mark.parametrize(
    ("command", "baseline"),
    [(["python", "-m", "ziglang", "cc"], True), (["cache/zig.exe", "cc"], True), (["gcc"], False)],
)
def test_zig_builds_for_any_cpu(addon, tmp_path, monkeypatch, command, baseline):
    ran = []
    monkeypatch.setattr(compiler, "run", lambda words, _folder: ran.extend(words))
    compile_loader(addon / "loader.c", tmp_path, compiler=command)
    assert ("-mcpu=baseline" in ran) == baseline


def test_building_again_touches_nothing_until_something_changes(sandbox):
    def stamps():
        return {path: path.stat().st_mtime_ns for path in sandbox.root.rglob("*") if path.is_file()}

    before = stamps()
    assert not build(sandbox.engine, sandbox.root, [Path("library")])
    assert stamps() == before

    sandbox.write(".godot/extension_list.cfg", "res://other.gdextension\r\n")
    sandbox.write(
        "addons/pythonscript/loader.c", sandbox.read("addons/pythonscript/loader.c") + "\n"
    )
    assert build(sandbox.engine, sandbox.root)
    assert sandbox.read(".godot/extension_list.cfg").split() == [
        "res://other.gdextension",
        "res://addons/pythonscript/bin/pythonscript.gdextension",
    ]


def test_bad_arguments_are_named(addon, tmp_path):
    with pytest.raises(BuildError, match="has no addons/pythonscript"):
        build(Path(sys.executable), tmp_path)
    with pytest.raises(BuildError, match="nowhere is not a program"):
        build(tmp_path / "nowhere", addon.parents[1])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("libpython=", "libpython=gone", "no such file or folder"),
        ("libpython=", "libpython=pythonscript.cfg\nunused=", "libpython does not load"),
        ("home=", "house=", "lacks the entry: home"),
        ("version=1", "version=99", "is not of version 1"),
    ],
)
def test_a_game_whose_python_cannot_start_says_why_and_fails(sandbox, old, new, message):
    name = "addons/pythonscript/bin/pythonscript.cfg"
    sandbox.write(name, sandbox.read(name).replace(old, new))
    sandbox.write("quit.gd", "extends SceneTree\nfunc _init() -> void:\n\tquit()\n")
    run = sandbox.run("--script", "quit.gd")
    assert run.code == 1
    assert message in run.log
    assert "Run the project's set-up again" in run.log


def test_a_configuration_edited_on_windows_still_reads(sandbox):
    name = "addons/pythonscript/bin/pythonscript.cfg"
    sandbox.write(name, "\ufeff" + sandbox.read(name).replace("\n", " \r\n"))
    assert sandbox.play("from_gdscript.gd").clean().facts["answer"] == 42


def test_the_configuration_may_lie_in_resources_as_in_a_macos_app(sandbox):
    addon = sandbox.root / "addons/pythonscript"
    (addon / "Resources").mkdir()
    for name in ("pythonscript.cfg", "api"):
        (addon / "bin" / name).rename(addon / "Resources" / name)
    assert sandbox.play("from_gdscript.gd").clean().facts["answer"] == 42


@pytest.mark.skipif(sys.platform == "win32", reason="needs a symbolic link")
def test_a_home_with_an_accent_is_read_as_utf8_without_a_locale(sandbox):
    home, name = sandbox.root / "Pythön", "addons/pythonscript/bin/pythonscript.cfg"
    home.symlink_to(sys.base_prefix)
    sandbox.write(name, re.sub("home=.*", f"home={home}", sandbox.read(name)))
    sandbox.write(
        "home.py",
        "import json, sys, godot\n@godot.exposed\nclass Home(godot.Node):\n  def _ready(self):\n"
        "    print('PROBE', json.dumps(sys.base_prefix)); self.get_tree().quit()\n",
    )
    assert sandbox.play("home.py").clean().facts == str(home)
