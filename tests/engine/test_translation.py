"""The template holds the text that is shown, and the screens show its translation."""

import re
from pathlib import Path

from tools.translation import sources
from tools.translation.catalogue import catalogue
from tools.translation.sources import Message

ROOT = Path(__file__).parents[2]


def test_a_script_gives_its_words_but_not_its_names_or_comments():
    script = """
const VERDICTS := ["Won", "won_by"]  # "Not this"
func f() -> void:
	get_node("Board").text = tr("of") + tr_n("%d play", "%d plays", 2) + 'Say "hi"'
	push_error("For developers.")
	play(&"Big Name", "res://A b.tscn")
"""
    expected = [Message("%d play", "%d plays"), Message("Won"), Message("of"), Message('Say "hi"')]
    assert list(sources.in_script(script)) == expected


def test_every_kind_of_source_is_collected():
    files = {file for names in sources.messages(ROOT).values() for file in names}
    assert files >= {
        "scenes/kings/lines/steve.tres",
        "scenes/settings/settings.tscn",
        "scenes/cards/card_names.gd",
        "python/goblin_bluff/storage/files.py",
        "python/goblin_bluff/content/rulesets/quick.yaml",
    }


def test_a_language_made_from_the_template_leaves_no_english_on_screen(probe, tmp_path):
    language = tmp_path / "eo.po"
    marked = catalogue(sources.messages(ROOT), "eo", lambda text: f"«{text}»")
    language.write_text(marked, encoding="utf-8")
    screens = probe("tests/engine/probes/translated.gd", str(language))

    def is_english(text):
        while (shorter := re.sub("«[^«»]*»", "", text)) != text:
            text = shorter
        return re.search("[A-Za-z]{2}", text)

    assert all(len(shown) > 5 for shown in screens.values())
    english = {screen: list(filter(is_english, shown)) for screen, shown in screens.items()}
    assert {screen: left for screen, left in english.items() if left} == {}
