"""The manual stays true: its links lead somewhere, its commands exist and its examples run.

The examples of bots.md and protocol.md run with the simulation's and the server's tests.
"""

import pkgutil
import re
from pathlib import Path

import pytest

from goblin_bluff import benchmarks
from goblin_bluff.cli import commands
from goblin_bluff.content import Library

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


def example(name, language, holding=""):
    blocks = re.findall(rf"```{language}\n(.*?)```", text_of(ROOT / "docs" / name), re.DOTALL)
    [code] = (block for block in blocks if holding in block)
    return code


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def modules(package):
    return {module.name for module in pkgutil.iter_modules(package.__path__)}


@every_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@every_page
def test_commands_exist(page):
    text = text_of(page)
    assert set(re.findall(r"(?:run\.py|[`\n]goblin-bluff) ([a-z]+)", text)) <= modules(commands)
    assert set(re.findall(r"(?:`|py |bluff )bench ([a-z]+)", text)) <= modules(benchmarks)


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []


@pytest.mark.parametrize(
    ("page", "reason"), [("architecture.md", "knockout"), ("bluff.md", "went_out")]
)
def test_the_example_matches_play_to_their_end(page, reason):
    names = {}
    exec(example(page, "python"), names)
    assert names["match"].outcome.reason == reason


def test_the_example_ruleset_can_be_played(tmp_path):
    (tmp_path / "sudden_death.yaml").write_text(example("own-content.md", "yaml", "ruleset"))
    rules = Library(tmp_path).variant("sudden-death").rules()
    assert (rules.deck, rules.hand, rules.hp) == (24, 3, 1)


def test_the_scene_examples_run(probe, tmp_path):
    def as_function(holding):
        lines = example("scenes.md", "gdscript", holding).splitlines()
        body = "".join(f"\t{line}\n" for line in lines)
        return f"extends Node2D\nfunc run(hand: Hand, bubble: SpeechBubble) -> void:\n{body}"

    (tmp_path / "lamp.py").write_text(example("python-addon.md", "python"))
    (tmp_path / "story.gd").write_text(example("scenes.md", "gdscript", "GoblinStory"))
    (tmp_path / "cards.gd").write_text(as_function("hand.release"))
    (tmp_path / "kings.gd").write_text(as_function("King.summon"))
    facts = probe("tests/docs/examples.gd", str(tmp_path))
    assert facts == {"switched": True, "watts": 40, "hand": 0, "mood": "accuse", "story": True}
