"""`replay`, against a record and a playthrough that are kept as they were first written."""

import json
from pathlib import Path

import pytest

GOLDEN = Path(__file__).with_name("golden")
RECORD = (GOLDEN / "duel.json").read_text(encoding="utf-8")
PLAYTHROUGH = (GOLDEN / "duel.txt").read_text(encoding="utf-8")


def changed(**fields):
    return json.dumps(json.loads(RECORD) | fields)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_reads_as_its_playthrough(cli, tmp_path, encoding):
    (file := tmp_path / "a match.json").write_text(RECORD + "\r\n", encoding=encoding)
    assert cli("replay", file) == (0, PLAYTHROUGH, "")


def test_a_name_cannot_send_the_terminal_codes(cli, tmp_path):
    (file := tmp_path / "m.json").write_text(RECORD.replace("Royal Judge", "\\u001b[2J"), "utf-8")
    status, out, _ = cli("replay", file)
    assert (status, "\x1b" in out, "?[2J" in out) == (0, False, True)


FAULTS = {
    "truncated": RECORD[:200],
    "newer version": changed(version=99),
    "no game is called": changed(game="snap"),
    "move 1 is refused": changed(moves=[{"seat": 0, "decision": 1, "picks": ["JOKER"]}]),
    "is not what the moves lead to": RECORD.replace('"lie":true', '"lie":false', 1),
    "the outcome is not": changed(outcome={"winners": [], "reason": "knockout"}),
    "larger than": " " * (16 * 2**20 + 1),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_record_gets_one_line_with_the_cause(cli, tmp_path, cause):
    (file := tmp_path / "m.json").write_text(FAULTS[cause], "utf-8")
    status, out, err = cli("replay", file)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_missing_record_gets_the_systems_own_words(cli, tmp_path):
    file = tmp_path / "m.json"
    with pytest.raises(FileNotFoundError) as missing:
        file.stat()
    told = f"goblin-bluff: {file} cannot be replayed: {missing.value.strerror}\n"
    assert cli("replay", file) == (1, "", told)
