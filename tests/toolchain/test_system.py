"""System packages, with a script standing in for apt-get."""

import pytest

from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.toolchain import system
from tests.support.releases import fake_engine, needs_apt


@pytest.fixture
def apt_calls(bare_machine, tmp_path):
    """The file in which apt-get notes its calls. Its update fails, as with one dead source."""
    calls = tmp_path / "calls"
    fake_engine(bare_machine / "apt-get").write_text(
        f'#!/bin/sh\necho "$@" >> "{calls}"\n[ "$1" = update ] && exit 100\n'
        f'/bin/cp "$0" "{bare_machine}/Xvfb"\n'
    )
    return calls


@needs_apt
def test_a_user_is_given_the_exact_command(apt_calls, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)

    with pytest.raises(CommandError, match=r"sudo apt-get install xvfb fontconfig-config xdotool$"):
        system.require(system.XVFB, system.XDOTOOL)
    assert not apt_calls.exists()


@needs_apt
def test_root_installs_once_and_says_so(apt_calls, monkeypatch, capsys):
    monkeypatch.setattr("os.geteuid", lambda: 0)

    system.require(system.XVFB)
    system.require(system.XVFB)
    assert apt_calls.read_text().splitlines() == [
        "update -qq",
        "install -qq --no-install-recommends xvfb fontconfig-config",
    ]
    assert "as we are root: xvfb" in capsys.readouterr().err


@needs_apt
def test_an_install_that_did_not_help_is_an_error(apt_calls, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)

    with pytest.raises(CommandError, match="still missing after installing openbox"):
        system.require(system.OPENBOX)


def test_without_apt_the_need_is_named(bare_machine):
    with pytest.raises(CommandError, match=r"missing: Xvfb\. Install with your system's"):
        system.require(system.XVFB)
