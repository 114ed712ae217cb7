"""A player's own charms and tricks: how they read, and what a mistake is told."""

import re
from pathlib import Path
from typing import get_args

import pytest

from goblin_bluff.content import ContentError
from goblin_bluff.content.library import KINDS
from goblin_bluff.content.reader import parse_entry
from goblin_bluff.duel.effects.charms.rule import Rule, When

PAGE = (Path(__file__).parents[2] / "docs/own-content.md").read_text("utf-8")
SOCK = re.search(r"```yaml\n(# lucky_sock.*?)```", PAGE, re.DOTALL)[1]


def test_the_documented_charm_reads_with_its_numbers_filled_in():
    held = parse_entry(SOCK, KINDS).held("lucky-sock")
    assert held.words == "A Club that goes into your sack counts 4 more, and earns 2 coins."
    assert held.rules == (Rule("you_smuggle", suit="clubs", add_worth=4, coins=2),)


def test_it_reads_the_same_as_people_write_it():
    loose = SOCK.replace("when: you_smuggle", "When:  You Smuggle ").replace("clubs", "CLUBS")
    loose = loose.replace("  - ", "    ").replace("add_worth:", "Add-Worth:")
    assert parse_entry(loose, KINDS) == parse_entry(SOCK, KINDS)


def test_the_page_names_every_moment_condition_and_action():
    assert [
        key for key in (*get_args(When), *Rule.__struct_fields__) if f"`{key}`" not in PAGE
    ] == []


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (
            "add_worth: 4",
            "ad_worth: 4",
            "rules.1.ad_worth: there is no such key. Did you mean add_w",
        ),
        (
            "add_worth: 4",
            "add_worth: 400",
            "rules.1.add_worth: must be a whole number from 1 to 99",
        ),
        ("you_smuggle", "you_smugle", "rules.1.when: must be one of .* Did you mean you_smuggle"),
        (
            "coins: 2",
            "coins: 2\n    heal: 1",
            "rules.1.heal: it cannot go with you_smuggle, only with",
        ),
        ("    add_worth: 4\n    coins: 2\n", "", "rules.1.when: nothing is done at you_smuggle"),
        ("{coins}", "2", r"description: name the number 2 by its key; .*\{coins\}"),
        ("{coins}", "{heal}", r"description: \{heal\} is no number of its rules"),
        (
            "rules:\n",
            "rules:\n" + "  - {when: you_catch, heal: 1}\n" * 4,
            "list of 1 to 4, not of 5",
        ),
        ("kind: charm\nname: Lucky Sock\nbuild: gambler", "kind: trick\nname: A", "a trick's is"),
        ("coins: 2", "coins: !!python/object/apply:os.getpid []", "tag"),
    ],
)
def test_a_mistake_names_its_key_and_cause(old, new, told):
    assert old in SOCK
    with pytest.raises(ContentError, match=told):
        parse_entry(SOCK.replace(old, new), KINDS)
