"""Building the addon on a machine that lacks something."""

import shutil
import sys

import pytest

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.project import addon
from tests.support.releases import fake_engine


@pytest.fixture
def root(tmp_path, pytestconfig):
    source, root = pytestconfig.rootpath / addon.ADDON, tmp_path / "game"
    shutil.copytree(source, root / addon.ADDON, ignore=shutil.ignore_patterns("bin", "runtime"))
    return root


@pytest.mark.parametrize(
    ("prefix", "advice"),
    [("/usr", "missing: libpython"), ("/opt/conda", "with conda libpython")],
)
def test_only_the_systems_python_is_sent_to_the_system_for_its_library(
    prefix, advice, root, bare_machine, monkeypatch
):
    monkeypatch.setattr("find_libpython.find_libpython", lambda: None)
    monkeypatch.setattr(sys, "base_prefix", prefix)

    with pytest.raises(CommandError, match=advice):
        addon.build_addon(root, fake_engine(bare_machine / "godot"))


def test_without_a_compiler_the_fetched_one_is_tried(root, bare_machine, monkeypatch):
    zig = fake_engine(bare_machine / "zig", "asked for $*", status=1)
    monkeypatch.setattr(addon, "_zig", lambda: zig)
    monkeypatch.setattr("pythonscript.build.compiler.compilers", list)

    with pytest.raises(CommandError, match="asked for cc"):
        addon.build_addon(root, fake_engine(bare_machine / "godot"))
