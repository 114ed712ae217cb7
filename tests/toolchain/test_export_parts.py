"""The parts of an export that need no engine."""

import sys
import tarfile

import pytest

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import system
from goblin_bluff.toolchain.export.archive import write_archive
from goblin_bluff.toolchain.export.build import export_game
from goblin_bluff.toolchain.export.desktop import install_entry
from goblin_bluff.toolchain.export.requirements import run_time_distributions
from goblin_bluff.toolchain.project.ready import Project
from tests.support.releases import fake_engine

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="part of the Linux export")


@only_linux
def test_the_archive_keeps_programs_runnable_and_forgets_the_builder(tmp_path, needs):
    needs(system.XZ)
    fake_engine(tmp_path / "goblin-bluff/goblin-bluff").chmod(0o700)
    (tmp_path / "goblin-bluff/icon.svg").touch(0o600)

    with tarfile.open(write_archive(tmp_path / "goblin-bluff", "game-1.0")) as archive:
        assert {member.name: (member.mode, member.uname) for member in archive} == {
            "goblin-bluff": (0o755, ""),
            "goblin-bluff/goblin-bluff": (0o755, ""),
            "goblin-bluff/icon.svg": (0o644, ""),
        }
    assert {file.name for file in tmp_path.iterdir()} == {"goblin-bluff", "game-1.0.tar.xz"}


def test_an_export_never_replaces_a_folder_that_is_not_one(tmp_path):
    precious = fake_engine(tmp_path / "goblin-bluff/run.py")

    with pytest.raises(CommandError, match="is in the way"):
        export_game(Project(tmp_path, precious), tmp_path)
    assert precious.exists()


@only_linux
def test_a_failed_export_leaves_the_last_one_whole(tmp_path):
    earlier = fake_engine(tmp_path / "build/goblin-bluff/licences/godot.txt")
    engine = fake_engine(tmp_path / "godot", "ERROR: no such preset")
    fake_engine(tmp_path / "godot-template-debug")

    with pytest.raises(CommandError, match="no such preset"):
        export_game(Project(tmp_path, engine), tmp_path / "build")
    assert earlier.exists()
    assert [folder.name for folder in (tmp_path / "build").iterdir()] == ["goblin-bluff"]


def test_dependencies_of_dependencies_go_along_but_tools_do_not(pytestconfig):
    names = {found.name.lower() for found in run_time_distributions(pytestconfig.rootpath)}

    assert {"numpy", "cffi", "pycparser", "mdurl"} <= names
    assert not {"pytest", "patchelf", "fontpkg-lilita-one"} & names


@only_linux
def test_a_menu_entry_quotes_an_awkward_folder(tmp_path):
    text = install_entry(tmp_path / '100% $fun "games"').read_text()

    assert rf'Exec="{tmp_path}/100%% \\$fun \\"games\\"/goblin-bluff"' in text.splitlines()
    with pytest.raises(CommandError, match="rename that folder"):
        install_entry(tmp_path / "two\nlines")
