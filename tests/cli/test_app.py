"""The command line: finding commands, and failing in plain words."""

import json
import pkgutil
import subprocess
import sys

import pytest

from goblin_bluff import benchmarks
from goblin_bluff.cli import commands
from goblin_bluff.cli.commands import demo
from goblin_bluff.toolchain.project import location

# Windows blames the file that is in the way, in words that follow the system's language.
NO_FOLDER = __file__ if sys.platform == "win32" else f": {__file__}/inside: Not a directory"


def names_in(package):
    found = pkgutil.iter_modules(package.__path__)
    return [module.name.replace("_", "-") for module in found if not module.name.startswith("_")]


@pytest.mark.parametrize(
    "words",
    [[name] for name in names_in(commands)] + [["bench", name] for name in names_in(benchmarks)],
    ids=" ".join,
)
def test_every_command_is_listed_and_explains_itself(words, cli):
    listing = cli(*words[:-1], "--help")[1].partition("Commands:")[2]
    assert f"\n  {words[-1]} " in listing
    assert "..." not in listing
    status, output, _ = cli(*words, "--help")
    assert status == 0
    assert output.startswith(f"Usage: goblin-bluff {' '.join(words)} ")


def test_a_command_imports_no_other_and_nothing_slow():
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules))\n"
        "from goblin_bluff.cli.app import main; main(['play', '--help'])"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=location.PACKAGE.parent, capture_output=True, text=True
    )

    loaded = set(done.stdout.split())
    assert {name for name in loaded if ".commands." in name} == {"goblin_bluff.cli.commands.play"}
    assert not loaded & {"numpy", "rich", "cffi", "filelock", "urllib.request"}


def test_a_module_dropped_into_bench_is_a_benchmark(cli, tmp_path, monkeypatch):
    (tmp_path / "coin_toss.py").write_text(
        "def measure(tosses: int = 1):\n    return {'tosses': tosses, 'share': {'heads': 1 / 3}}"
    )
    monkeypatch.setattr(benchmarks, "__path__", [str(tmp_path)])

    assert cli("bench", "coin-toss")[:2] == (0, "tosses  1\nshare\n  heads  0.3333\n")
    _, output, _ = cli("bench", "coin-toss", "--tosses", 9, "--json")
    assert json.loads(output) == {"tosses": 9, "share": {"heads": 1 / 3}}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_playing_points_to_demo_and_fetches_nothing(cli, bare_machine, releases):
    status, output, errors = cli()

    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert "no display" in errors
    assert "`demo`" in errors
    assert releases.requests == []


@pytest.mark.parametrize("command", ["edit", "test"])
def test_commands_for_the_source_ask_for_a_clone(command, cli, monkeypatch):
    monkeypatch.setattr(location, "checkout", lambda: None)

    message = f"goblin-bluff: `{command}` works on the game's source: run it from a clone\n"
    assert cli(command) == (1, "", message)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ply"], "Did you mean 'play'"),
        (["demo", "--game", "chess"], "'chess'"),
        (["demo", "--seed", "-1"], "--seed"),
        (["demo", "--seed", str(2**63)], "--seed"),
        (["demo", "--shots", __file__], "is a file"),
        (["demo", "--shots", f"{__file__}/inside"], NO_FOLDER),
        (["export", "--to", f"{__file__}/inside"], NO_FOLDER),
        (["check", "."], ". is a folder"),
        (["demo", "--headless", "--shots", "x"], "cannot go with --shots"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause, cli, bare_machine):
    status, _, errors = cli(*arguments)

    assert status != 0
    assert cause in errors


@pytest.mark.parametrize(("ending", "status", "said"), [(2, 2, ""), (-11, 1, "Segmentation fault")])
def test_demo_hands_its_options_on_and_its_status_back(
    ending, status, said, cli, tmp_path, monkeypatch
):
    calls = []

    def run_engine(*arguments, screen):
        calls.append(arguments[arguments.index("--") + 1 :])
        return subprocess.CompletedProcess(arguments, ending)

    monkeypatch.setattr(demo, "run_engine", run_engine)
    monkeypatch.chdir(tmp_path)

    result = cli("demo", "--game", "Bluff", "--seed", 4, "--arena", " Tavern", "--shots", "a b")
    assert result[0] == status
    assert said in result[2]
    shots = str(tmp_path / "a b")
    assert calls == [
        ("demo", "--game", "bluff", "--seed", "4", "--arena", "tavern", "--shots", shots)
    ]
