"""The same seeded expressions give the same results in GDScript and in Python."""

import json

import pytest

from tests.addon.expressions import Expressions

FEWEST = {
    "constructors": 70,
    "operators": 300,
    "constants": 200,
    "members": 80,
    "methods": 400,
    "functions": 150,
}
"""Below these counts, the generator would be missing part of the API."""
SEEDS = range(3)


@pytest.fixture(scope="module")
def compared(new_sandbox, described):
    groups = {
        group: list(
            {t: 0 for seed in SEEDS for t in getattr(Expressions(described, seed), group)()}
        )
        for group in FEWEST
    }
    texts = [text for group in groups.values() for text in group]
    sandbox = new_sandbox()
    sandbox.write("expressions.json", json.dumps(texts))
    items = "".join(f"\t\t{text},\n" for text in texts)
    sandbox.write("expressions.gd", f"static func results() -> Array:\n\treturn [\n{items}\t]\n")
    # The log is not checked: many methods complain, in both languages, of a random argument.
    return groups, sandbox.play("comparison.gd").facts


@pytest.mark.parametrize("group", FEWEST)
def test_both_languages_agree(compared, group):
    groups, facts = compared
    assert len(groups[group]) >= FEWEST[group]
    assert facts["compared"] == sum(map(len, groups.values()))
    assert {text: both for text, both in facts["differ"].items() if text in groups[group]} == {}
