"""Fetching the engine. The official road runs against a loopback server, apt against a script."""

import os
import sys

import pytest

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.engine import debian, find, official
from goblin_bluff.toolchain.engine.find import Source
from goblin_bluff.toolchain.engine.obtain import obtain_engine
from tests.support.releases import EXE, WINDOWS, fake_engine, needs_apt, program, zipped

pytestmark = pytest.mark.usefixtures("bare_machine")
ENGINE = program("4.6.3.stable.official")


@pytest.fixture
def published(releases):
    """The server's path of an editor for this machine."""
    build = official.build_name(sys.platform, official.processor())
    return releases.publish(f"{build}.zip", zipped({f"Godot_v4.6.3-stable_{build}": ENGINE}))


def break_off(releases, published):
    releases.cut_off[published] = 100
    with pytest.raises(CommandError, match=r"(?s)closed after 100 of .*again to resume"):
        obtain_engine()
    assert find.installed_engine() is None


def test_the_official_engine_is_fetched_once(releases, published):
    engine = obtain_engine()
    assert find.checked_version(engine) == "4.6.3.stable"
    assert not list(find.engines_folder().rglob("*.zip"))

    releases.requests.clear()
    assert obtain_engine() == engine
    assert releases.requests == []


def test_an_engine_asked_for_outranks_path_from_then_on(bare_machine, published):
    fake_engine(bare_machine / "godot")

    fetched = Source.OFFICIAL.folder / f"godot{EXE}"
    assert obtain_engine(Source.OFFICIAL) == obtain_engine() == fetched


def test_a_download_with_the_wrong_sum_is_deleted_unopened(releases, published):
    releases.files[published] += b"!"

    with pytest.raises(CommandError, match="does not match its published SHA-512"):
        obtain_engine()
    assert not Source.OFFICIAL.folder.exists()
    assert not list(find.engines_folder().rglob("*.zip"))


def test_a_file_without_a_published_sum_is_not_downloaded(releases, published):
    releases.files["/4.6.3-stable/SHA512-SUMS.txt"] = b"<html>Sign in to this network</html>"

    with pytest.raises(CommandError, match="has no sum for"):
        obtain_engine()
    assert published not in dict(releases.requests)


def test_sums_may_have_a_bom_crlf_and_capitals(releases, published):
    sha512, name = releases.files["/4.6.3-stable/SHA512-SUMS.txt"].split()
    releases.files["/4.6.3-stable/SHA512-SUMS.txt"] = b"\xef\xbb\xbf%s *%s \r\n" % (
        sha512.upper(),
        name,
    )

    assert obtain_engine().is_file()


def test_a_missing_release_names_its_address(releases):
    with pytest.raises(CommandError, match=rf"cannot download {releases.url}/.*: 404"):
        obtain_engine()


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_an_interrupted_download_goes_on(honours_ranges, releases, published):
    releases.honours_ranges = honours_ranges
    break_off(releases, published)

    assert obtain_engine().read_bytes() == ENGINE
    assert releases.requests[-1] == (published, "bytes=100-")


@pytest.mark.parametrize("size", [100, len(ENGINE) + 5000])
def test_a_damaged_remnant_is_downloaded_afresh(size, releases, published):
    break_off(releases, published)
    (remnant,) = find.engines_folder().rglob("*.zip")
    remnant.write_bytes(b"?" * size)

    assert obtain_engine().read_bytes() == ENGINE


def test_a_half_unpacked_engine_is_neither_used_nor_in_the_way(published):
    fake_engine(find.engines_folder() / "official.partial/godot", "4.6.0.stable")

    assert obtain_engine().read_bytes() == ENGINE


@pytest.mark.parametrize(
    ("system", "ending", "packed", "unpacked"),
    [
        ("win32", "win64.exe.zip", "Godot_v4.6.3-stable_win64.exe", "godot.exe"),
        pytest.param(
            *("darwin", "macos.universal.zip", *["Godot.app/Contents/MacOS/Godot"] * 2),
            marks=pytest.mark.skipif(WINDOWS, reason="Windows runs no file without an ending"),
        ),
    ],
)
def test_other_systems_get_their_own_build(system, ending, packed, unpacked, releases, monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "AMD64")
    releases.publish(ending, zipped({packed: ENGINE}))

    official.install(Source.OFFICIAL.folder, system)
    assert find.installed_engine() == Source.OFFICIAL.folder / unpacked


def test_only_the_wanted_export_template_is_kept_where_the_editor_looks(
    releases, monkeypatch, tmp_path
):
    monkeypatch.setenv("HOME", str(tmp_path))  # On macOS, nothing else moves the editor's data.
    templates = {"templates/linux_release.x86_64": "linux", "templates/macos.zip": "macos"}
    releases.publish("export_templates.tpz", zipped(templates), tag="4.7-stable")

    template = official.export_template("4.7.stable", "linux_release.x86_64")
    assert list(template.parent.iterdir()) == [template]
    assert template.parent == official.editor_data() / "export_templates/4.7.stable"
    assert template.read_text() == "linux"
    assert os.access(template, os.X_OK)

    releases.requests.clear()
    assert official.export_template("4.7.stable", "linux_release.x86_64") == template
    assert releases.requests == []
    with pytest.raises(CommandError, match="have no web"):
        official.export_template("4.7.stable", "web.zip")


@needs_apt
def test_debian_tries_unstable_then_testing_then_the_official_release(
    bare_machine, published, monkeypatch, capsys
):
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: {"ID": "debian"})
    fake_engine(bare_machine / "apt-get").write_text(
        '#!/bin/sh\n[ "$1" = indextargets ] && echo http://127.0.0.1/debian/ && exit\n'
        "echo 'E: Unable to locate package godot' >&2; exit 100\n"
    )

    assert debian.is_debian()
    assert obtain_engine() == Source.OFFICIAL.folder / "godot"
    said = capsys.readouterr().err
    assert said.index("sid gave no") < said.index("testing gave no") < said.index("Trying the")
    assert "Unable to locate package godot" in said


def test_debians_build_is_refused_elsewhere():
    with pytest.raises(CommandError, match="only be fetched on Debian"):
        obtain_engine(Source.DEBIAN)
