"""Which engine is used, of those that a machine has."""

import pytest

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain.engine import find
from goblin_bluff.toolchain.engine.find import Source
from tests.support.releases import fake_engine

pytestmark = pytest.mark.usefixtures("bare_machine")


def test_each_place_outranks_the_one_before(bare_machine, tmp_path, monkeypatch):
    assert find.installed_engine() is None

    cached = fake_engine(Source.OFFICIAL.folder / "godot")
    assert find.installed_engine() == cached

    on_path = fake_engine(bare_machine / "godot4")
    assert find.installed_engine() == on_path

    find.prefer(Source.OFFICIAL)
    assert find.installed_engine() == cached

    named = fake_engine(tmp_path / "my engine")
    monkeypatch.setenv("GODOT", str(named))
    assert find.installed_engine() == named


@pytest.mark.parametrize("version", ["3.6.stable.official", "4.5.1.stable", "5.0.dev1", "hello"])
def test_an_unfit_engine_is_passed_over_on_path_but_refused_if_named(
    version, bare_machine, monkeypatch
):
    unfit = fake_engine(bare_machine / "godot", version)
    assert find.installed_engine() is None

    monkeypatch.setenv("GODOT", str(unfit))
    with pytest.raises(CommandError, match=r"needs 4\.6|does not answer"):
        find.installed_engine()


@pytest.mark.parametrize("version", ["4.7.stable.official", "4.6.3.stable.mono.official"])
def test_an_untested_engine_is_used_only_if_named(version, bare_machine, monkeypatch):
    untested = fake_engine(bare_machine / "godot", version)
    fetched = fake_engine(Source.OFFICIAL.folder / "godot")
    assert find.installed_engine() == fetched

    monkeypatch.setenv("GODOT", str(untested))
    assert find.installed_engine() == untested


@pytest.mark.parametrize(
    ("printed", "version"),
    [
        ("4.6.stable.official.89cea14", "4.6.stable"),
        ("4.6.3.stable.debian4.6.3+ds-3", "4.6.3.stable"),
        ("4.10.rc2.mono.official.89cea14", "4.10.rc2"),
    ],
)
def test_versions_are_read_as_godot_prints_them(printed, version, tmp_path):
    assert find.checked_version(fake_engine(tmp_path / "godot", printed)) == version


@pytest.mark.parametrize("spelling", ["  {} ", '"{}"', "godot", "./godot"])
def test_godot_may_be_spelt_loosely(spelling, tmp_path, monkeypatch):
    engine = fake_engine(tmp_path / "godot")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GODOT", spelling.format(engine))

    assert find.installed_engine() == engine


def test_godot_may_name_a_macos_app(tmp_path, monkeypatch):
    engine = fake_engine(tmp_path / "Godot.app/Contents/MacOS/Godot")
    monkeypatch.setenv("GODOT", str(tmp_path / "Godot.app"))

    assert find.installed_engine() == engine


def test_a_missing_named_engine_is_one_plain_message(cli, monkeypatch):
    monkeypatch.setenv("GODOT", "/no/such/godot")

    assert cli("setup") == (
        1,
        "",
        "goblin-bluff: GODOT is set to /no/such/godot, which is not a program that can be run\n",
    )


def test_a_cached_engine_that_no_longer_runs_counts_as_absent():
    fake_engine(Source.DEBIAN.folder / "godot").write_text("#!/moved/away/ld.so\n")

    assert find.installed_engine() is None
