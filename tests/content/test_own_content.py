"""The player's folder: what joins the library, what is left out, and the check command."""

import shutil
import sys
from pathlib import Path

import pytest

from goblin_bluff.cli.commands import check
from goblin_bluff.content import Library, Modifier, Personality, Ruleset
from goblin_bluff.content.library import KINDS, MOST_OWN_FILES
from goblin_bluff.content.reader import parse_entry, read_entry
from goblin_bluff.storage import files, layout, own_content
from goblin_bluff.storage.own_content import own_library
from goblin_bluff.terminal.errors import CommandError

FIXTURES = Path(__file__).parents[1] / "fixtures"
RULESET = (FIXTURES / "content" / "sudden_death.yaml").read_bytes()
BUILT_IN = ["smuggler", "classic", "quick", "marathon"]


@pytest.fixture
def folder():
    return shutil.copytree(FIXTURES / "content", files.data_folder() / layout.CONTENT)


def added(library, kind):
    return [name for name in library.all(kind) if name not in Library().all(kind)]


def test_own_files_are_listed_after_the_games(folder):
    for name in ("pack/My Rules.YML", "notepad.yaml.txt", "._hidden.yaml", "_off/a.yaml", "a.txt"):
        files.write_atomically(folder / name, RULESET)
    library = own_library()
    assert list(library.all(Ruleset))[len(BUILT_IN) :] == ["notepad", "my-rules", "sudden-death"]
    assert added(library, Modifier) + added(library, Personality) == ["glass-crowns", "nervous-ned"]
    assert library.variant("sudden-death", ["glass-crowns"]).rules().damage == 3
    assert library.problems == []


def test_an_own_file_keeps_an_id_that_the_game_took_later(folder):
    (folder / "Smuggler.yaml").write_bytes(RULESET)
    library = own_library()
    assert library.problems == []
    assert library.get(Ruleset, "smuggler") == library.get(Ruleset, "sudden-death")
    assert library.get(Ruleset, "smuggler-built-in") == Library().get(Ruleset, "smuggler")


def test_a_bad_file_costs_only_itself_and_is_not_touched(folder):
    written = {"bad.yaml": b"\xff", "Classic.yaml": RULESET, "sudden_death.yml": RULESET}
    for name, data in written.items():
        (folder / name).write_bytes(data)
    if sys.platform == "win32":  # Where a user may make no symbolic link.
        (folder / "gone.yaml").mkdir()
    else:
        (folder / "gone.yaml").symlink_to(folder / "nowhere")
    library = own_library()
    assert added(library, Ruleset) == ["sudden-death"]
    assert library.get(Ruleset, "classic") == Library().get(Ruleset, "classic")
    assert {problem.split(":")[0] for problem in library.problems} == {*written, "gone.yaml"}
    assert len(own_content.notices(library.problems)) == 3
    assert all((folder / name).read_bytes() == data for name, data in written.items())


def test_too_many_files_are_cut_off_with_a_word(tmp_path):
    for number in range(MOST_OWN_FILES + 5):
        (tmp_path / f"{number}.yaml").write_bytes(RULESET)
    library = Library(tmp_path)
    assert len(added(library, Ruleset)) == MOST_OWN_FILES
    assert len(library.problems) == 1


def test_no_folder_is_no_problem_but_a_file_in_its_place_is(tmp_path):
    assert Library(tmp_path / "content").problems == []
    (tmp_path / "content").touch()
    assert len(Library(tmp_path / "content").problems) == 1


def test_the_examples_count_once_moved_up_and_edits_to_them_are_kept(tmp_path):
    own_content.prepare(tmp_path)
    library = Library(tmp_path)
    assert added(library, Ruleset) == []
    example = tmp_path / "_examples" / "rulesets" / "my_quick.yaml"
    example.write_bytes(RULESET)
    own_content.prepare(tmp_path)
    example.rename(tmp_path / example.name)
    library.reload()
    assert library.get(Ruleset, "my-quick").name == "Sudden Death"


@pytest.mark.parametrize("path", sorted((FIXTURES / "content").iterdir()), ids=lambda p: p.stem)
def test_check_prints_content_that_reads_back_the_same(path, capsys):
    check.command([path])
    printed = capsys.readouterr().out
    assert "order: 100" in printed
    assert parse_entry(printed, KINDS) == read_entry(path, KINDS)


def test_check_names_the_mistakes_of_every_file(folder, capsys):
    (folder / "bad.yaml").write_bytes(RULESET.replace(b"hp: 1", b"hp: 0"))
    settings = files.config_folder() / "settings.json"
    files.write_atomically(settings, b'{"vsnyc": false}')
    for paths in ([settings, folder / "bad.yaml", folder / "nervous_ned.yaml"], None):
        with pytest.raises(CommandError) as failure:
            check.command(paths)
        assert str(failure.value).splitlines() == [
            "settings.json: vsnyc: there is no such setting. Did you mean vsync?",
            'bad.yaml: hp: must be a whole number from 1 to 99, not "0".',
        ]
        assert "name: Nervous Ned" in capsys.readouterr().out
    assert list(settings.parent.glob("*settings*")) == [settings]


def test_the_game_starts_without_a_bad_file_and_plays_the_good_ones(folder, probe):
    (folder / "bad.yaml").write_bytes(RULESET.replace(b"hand: 3", b"hand: 20"))
    facts = probe("tests/engine/probes/own_content.gd")
    (notice,) = facts["notices"]
    assert "bad.yaml: hand: two hands of 20" in notice
    assert {"Sudden Death", "Glass Crowns", "Nervous Ned"} <= set(facts["listed"])
    assert facts["after_mending"] == [*BUILT_IN, "bad", "sudden-death"]
    assert (facts["refusal"], facts["rival"]) == ("", "Nervous Ned")
