import pytest

from goblin_bluff.cli.app import main
from tests.support.releases import serving_releases


@pytest.fixture
def releases(monkeypatch):
    """The official releases, served on loopback and empty until a test publishes one."""
    with serving_releases() as server:
        monkeypatch.setenv("GOBLIN_BLUFF_GODOT_MIRROR", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server


@pytest.fixture
def bare_machine(tmp_path, monkeypatch, releases):
    """No Godot, apt or cache. Returns the only folder on PATH, for a test to fill."""
    programs = tmp_path / "bin"
    programs.mkdir()
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.setenv("GOBLIN_BLUFF_CACHE", str(tmp_path / "a cache"))
    for name in ("GODOT", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return programs


@pytest.fixture
def cli(capsys):
    """Runs the command in this process and returns its status, output and error output."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return ended.value.code, *capsys.readouterr()

    return run
