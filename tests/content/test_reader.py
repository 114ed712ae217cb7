"""One content file: read as it was meant, or refused with its key and the cause."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from goblin_bluff.content import ContentError, Ruleset, Variant
from goblin_bluff.content.library import KINDS
from goblin_bluff.content.reader import parse_entry, read_entry
from tests.support.matches import play_out

SAMPLES = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted((Path(__file__).parents[1] / "fixtures" / "content").iterdir())
}
RULESET, MODIFIER, KING = (SAMPLES[n] for n in ("sudden_death", "glass_crowns", "nervous_ned"))
BOMB = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30)
)


def parse(text):
    return parse_entry(text, KINDS)


def test_the_samples_read_as_written():
    ruleset, modifier, king = map(parse, (RULESET, MODIFIER, KING))
    assert (ruleset.deck, ruleset.hand, ruleset.hp, ruleset.think_seconds) == (24, 3, 1, 0.5)
    assert (modifier.damage_factor, modifier.side_matches, modifier.speed) == (3, False, 1)
    assert (king.memory, king.risk.suspicion, king.reset) == (0.5, 0.15, "on-a-whim")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_type_it(tmp_path, encoding):
    text = (
        "---\n# mine\nKIND : Ruleset \nName:\xa0 Sudden  Death\ndescription: |\n  One heart each,\n"
        "  and a short deck.\nDeck: 024\nhand: '3'\nHP: &one 1.0\ndamage: *one\norder:\n"
        "Think Seconds: .5  # brisk\n---\n"
    )
    (tmp_path / "a.yaml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_entry(tmp_path / "a.yaml", KINDS) == parse(RULESET)


@pytest.mark.parametrize("name", ["No", "007", "1:30", "2024-01-01", "Zoë"])
def test_a_name_is_never_taken_for_another_type(name):
    assert parse(RULESET.replace("Sudden Death", name)) == replace(parse(RULESET), name=name)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (RULESET.replace("hp: 1", "hp: 0"), 'hp: must be a whole number from 1 to 99, not "0"'),
        (RULESET.replace("hp: 1", "hp: 1.5"), "hp: must be a whole number"),
        (RULESET.replace("hp: 1", "hp: 1e999"), "hp: must be a whole number"),
        (RULESET.replace("hp: 1", "hp: [1]"), "not a list"),
        (RULESET.replace("hp: 1\n", ""), "hp: is missing"),
        (RULESET.replace("hand: 3", "hand: 12"), "hand: two hands of 12 leave nothing"),
        (RULESET.replace("24", "25"), "deck: must be a multiple of 4 from 8 to 52"),
        (RULESET.replace("0.5", ".nan"), "think_seconds: must be a number from 0 to 10"),
        (RULESET.replace("0.5", "0,5"), 'not "0,5"'),
        (RULESET.replace("hand", "hnad"), "hnad: there is no such key. Did you mean hand?"),
        (RULESET.replace("ruleset", "rulset"), "Did you mean ruleset?"),
        (RULESET.replace("Sudden Death", '"a\\e[31m"'), "name: must be plain text of 1 to 32"),
        (RULESET.replace("version: 1", "lasers: 9\nversion: 2"), "for a newer game"),
        (RULESET + "HP: 9", "line 9: HP: is given twice"),
        (RULESET + "---\n" + MODIFIER, "2 documents"),
        (RULESET + "order: !!python/name:os.getcwd", "line 9: the tag"),
        (RULESET + "order: &me [*me]", "names nothing above it"),
        (RULESET + "order: a: b", "line 9: this is not YAML"),
        (RULESET + "\0", "control code"),
        (MODIFIER + "grudge: yes", "grudge: it starts side matches"),
        (MODIFIER.replace("false", "never"), "side_matches: must be true or false"),
        (KING.replace("noise", "nosie"), "risk.nosie: there is no such key. Did you mean noise?"),
        (KING.replace("  noise", "\tnoise"), "indent with spaces"),
        (KING.replace("on-a-whim", "on-a-wim"), "Did you mean on-a-whim?"),
        (KING + "bluffing: lots", "bluffing: must hold keys"),
        ("# nothing", "empty"),
        ("kind:ruleset", "a space after each colon"),
        ("[" * 7 + "]" * 7, "nested more than 6 deep"),
        ("[" * 16_000, "nest"),
        (BOMB, "more than 16 aliases"),
        ("#" * 20_000, "larger than 16,384 bytes"),
    ],
    ids=lambda value: value if len(value) < 60 else "",
)
def test_a_refusal_names_the_file_the_key_and_the_cause(tmp_path, text, said):
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(ContentError, match=r"^mine\.yaml: ") as refusal:
        read_entry(tmp_path / "mine.yaml", KINDS)
    assert said in str(refusal.value)


edits = st.tuples(
    st.integers(0, 240),
    st.integers(0, 6),
    st.text("0123456789.-e :\n\t#&*!|>[]{},?'\"\\%~x\ufeff\x85", max_size=4) | st.text(max_size=2),
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.sampled_from(list(SAMPLES.values())), st.lists(edits, min_size=1, max_size=3))
def test_any_edit_is_read_or_refused_in_one_printable_line(text, changes):
    for start, cut, insert in changes:
        text = text[:start] + insert + text[start + cut :]
    try:
        outcome = parse(text).KIND
    except ContentError as error:
        outcome = str(error)
    assert outcome.isprintable()
    assert 0 < len(outcome) < 300


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(2, 13), st.integers(1, 25), st.integers(1, 9), st.integers(1, 99))
def test_any_ruleset_that_is_accepted_can_be_played_to_its_end(ranks, hand, hp, damage):
    text = f"kind: ruleset\nname: A\ndeck: {ranks * 4}\nhand: {hand}\nhp: {hp}\ndamage: {damage}"
    if 2 * hand >= ranks * 4:
        with pytest.raises(ContentError, match="nothing to draw"):
            parse(text)
    else:
        ruleset = parse(text)
        assert isinstance(ruleset, Ruleset)
        assert play_out(Variant(ruleset).rules()).outcome
