"""The Field Manual quotes the content and the rules, and never a figure of its own."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from goblin_bluff.cards import RANK_OF
from goblin_bluff.content import Library, Modifier, Personality, Ruleset
from goblin_bluff.duel import DuelRules
from goblin_bluff.game import Match
from goblin_bluff.manual import chapters
from goblin_bluff.manual.facts import forced_lie_chance
from goblin_bluff.side_matches import side_matches

ROOT = Path(__file__).parents[2]


class HouseRules(Library):
    """The game's content, as if the file of Classic had been edited."""

    def all(self, kind):
        entries = super().all(kind)
        if kind is Ruleset:
            entries["classic"] = replace(entries["classic"], hp=17, hand=9, own_claim_one_in=23)
        return entries


def read(library):
    """Each chapter's words, by its tab."""
    return {
        chapter.tab: "\n".join(
            f"{passage.heading}: {passage.text}".format(call="Call", **passage.facts)
            for passage in chapter.passages
        )
        for chapter in chapters(library)
    }


def test_a_changed_ruleset_changes_the_manual():
    before, after = read(Library()), read(HouseRules())
    assert "has 5 HP and a hand of 5" in before["The Duel"]
    assert "has 17 HP and a hand of 9" in after["The Duel"]
    assert "one claim in 23" in after["Claims"]
    assert "hand of 9, 17 HP" in after["Rulesets"]
    assert re.findall(r"\d+%", before["Claims"]) != re.findall(r"\d+%", after["Claims"])


def test_smuggler_is_quoted_with_its_own_numbers():
    book = read(Library())
    assert "At 21 or more it spills" in book["Smuggler"]
    assert re.search(r"Smuggler: .* 75% of claims", book["Rulesets"])


def test_no_figure_and_no_swearing_is_written_into_the_text():
    for chapter in chapters(Library()):
        for passage in chapter.passages:
            assert not re.search(r"\d|bullshit", passage.heading + passage.text, re.IGNORECASE)


def test_it_lists_all_content_with_the_players_own():
    library = Library(ROOT / "tests" / "fixtures" / "content")
    assert len(library.all(Personality)) > len(Library().all(Personality))
    book = read(library)
    for kind, tab in ((Ruleset, "Rulesets"), (Modifier, "Rulesets"), (Personality, "The Kings")):
        for entry in library.all(kind).values():
            assert f"{entry.name}: {entry.description}" in book[tab]
    for kind in side_matches().values():
        assert f"{kind.TITLE}: {kind.RULE}" in book["Side Matches"]


def test_the_quoted_odds_are_those_of_real_deals():
    lacking = {0: [], 1: []}
    for seed in range(6000):
        match = Match(DuelRules(starter=0), seed)
        claimant, judge = match.view(0), match.view(1)
        ranks = [RANK_OF.get(card) for card in claimant.hand]
        lacking.setdefault(judge.known.in_hand, []).append(claimant.claim not in ranks)
    classic = Library().get(Ruleset, "classic")
    for held in (0, 1):
        seen = sum(lacking[held]) / len(lacking[held])
        assert forced_lie_chance(classic, held) == pytest.approx(seen, abs=0.03)
    assert forced_lie_chance(classic, 4) == 1
