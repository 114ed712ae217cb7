"""The Stage and the widgets that every screen is built from."""

import pytest


@pytest.fixture(scope="module")
def facts(probe):
    return probe("tests/engine/probes/ui_kit.gd")


def test_a_guarded_button_answers_only_fresh_presses(facts):
    assert (facts["too_soon"], facts["held_over"], facts["in_time"]) == (0, 0, 3)


def test_a_modal_keeps_focus_and_input_while_paused_and_gives_them_back(facts):
    visited, answers, focus_after, leaked, still_open = facts["modal"]
    assert visited == ["No", "Yes"]
    assert (answers, focus_after, leaked, still_open) == ([False], "GuardedButton", 0, 0)


def test_health_is_hearts_up_to_sixteen_and_a_number_beyond(facts):
    assert facts["plates"] == [[5, 5, False], [2, 5, False], [9, 16, False], [1, 1, True]]
    assert facts["spoken_plate"] == "Steve: 17 of 40 HP"


def test_the_banner_grows_with_its_words_up_to_a_limit(facts):
    short, long, endless = facts["banner_widths"]
    assert short < long <= endless < 700


def test_text_size_applies_at_once_and_comes_back(facts):
    assert facts["font_sizes"] == [34, 26]


def test_text_has_a_contrast_of_seven_to_one_with_its_panel(facts):
    def luminance(colour):
        linear = [((value / 255 + 0.055) / 1.055) ** 2.4 for value in bytes.fromhex(colour)]
        return sum(v * weight for v, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    on_parchment = ("Ink", "Ribbon", "KeyLabel", "Tooltip", "LineEdit", "TextEdit")
    assert len(facts["contrast"]) > 15
    for kind, text in facts["contrast"].items():
        panel = luminance("f7ead0" if kind.startswith(on_parchment) else "38204d")
        assert (max(text, panel) + 0.05) / (min(text, panel) + 0.05) >= 7, kind


def test_a_field_takes_more_typing_after_enter(facts):
    assert facts["typed"] == ["A", "AB", "A"]


def test_prompts_follow_the_device_but_not_a_drifting_stick(facts):
    assert facts["glyphs"] == ["C", "Y", "Triangle"]


def test_the_latest_destination_wins_and_starts_clean(facts):
    arrivals, leaked, still_open, paused, focus = facts["travel"]
    assert arrivals == ["MenuScreen"] * 3
    assert (leaked, still_open, paused, focus) == (0, 0, False, "Back")


def test_a_missing_screen_leaves_the_player_where_they_were(facts):
    assert facts["lost"] == ["MenuScreen", ["That screen could not be opened: res://nowhere.tscn"]]


def test_oversized_text_never_pushes_a_button_off_the_screen(facts):
    assert facts["fits"] == [True, True, True]
