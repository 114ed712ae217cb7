"""Packs in the running game. The arena is the stored sample of version 1 of the format."""

from pathlib import Path

import pytest

from goblin_bluff.packs import archive, collecting

BOG = Path(__file__).parents[1] / "fixtures/pack-v1.gbpack"


@pytest.fixture(scope="module")
def facts(project, probe, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    damaged, king = folder / "torn.gbpack", folder / "king.gbpack"
    damaged.write_bytes(BOG.read_bytes()[:2000])
    found = collecting.find(project.root, "entrances/king")
    king.write_bytes(archive.encode(*collecting.collect(project.root, *found)))
    return probe("tests/engine/probes/packs.gd", BOG, damaged, king)


def test_a_dropped_pack_is_installed_only_after_a_warning_and_a_yes(facts):
    assert "The Bog" in facts["question"]
    assert "can run code" in facts["question"]
    assert facts["declined"]


def test_a_damaged_one_is_refused_by_name(facts):
    assert any("torn.gbpack was not installed (it is damaged" in text for text in facts["notices"])


def test_the_arena_is_picked_and_played_with_its_art_script_and_sound(facts):
    assert (facts["picked"], facts["played"]) == ("bog", "The Bog")
    assert facts["arena"] == ["The Bog", "", 1740]


def test_only_a_large_window_loads_a_large_thumbnail_where_there_is_one(facts):
    assert facts["picture_widths"] == [1600, 1740, 480, 1740]


def test_a_packs_entrance_answers_its_rank_and_no_other(facts):
    assert facts["royals"] == {"12": "res", "13": "user"}


def test_settings_removes_it_and_its_save_opens_in_the_tavern(facts):
    assert facts["listed"][:2] == ["The Bog", "King"]
    assert (facts["after"], facts["focus_after_removal"]) == (["tavern", False], "Action")
    assert facts["resumed"] == ["bog", "The Tavern"]
