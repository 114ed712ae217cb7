"""The six arenas, their warnings and their preview, in the real engine."""

from pathlib import Path

import pytest

ARENAS = Path(__file__).parents[2] / "scenes" / "arenas"
SHIPPED = ["tavern", "castle", "dungeon", "forest", "pirate_ship", "volcano"]


@pytest.fixture(scope="module")
def facts(probe):
    return probe("tests/engine/probes/arenas.gd")


@pytest.fixture(scope="module")
def preview(probe):
    return probe("tests/engine/probes/arena_preview.gd")


@pytest.fixture(params=SHIPPED)
def arena(request, facts):
    return facts["arenas"][request.param] | {"id": request.param}


def test_the_tavern_is_listed_first(facts):
    assert [name for name in facts["ids"] if name in SHIPPED] == SHIPPED
    assert facts["ids"][0] == "tavern"


def test_an_arena_is_wired_without_a_warning(arena):
    assert (arena["warnings"], arena["fallback"], arena["aids_shown"]) == ([], "", False)
    assert arena["props"] >= 3


def test_an_arena_has_its_own_picture_and_sound(arena):
    title, blurb, thumbnail = arena["described"]
    assert title == arena["title"]
    assert blurb
    assert thumbnail.startswith(f"res://scenes/arenas/{arena['id']}/")
    assert (ARENAS / arena["id"] / "thumbnail_large.webp").exists()
    assert arena["sound"] == [
        f"res://assets/sound/{kind}/{arena['id']}.ogg" for kind in ("music", "ambience")
    ]


def test_seats_run_from_left_to_right(arena):
    for opponents, xs in enumerate(arena["seats"], start=1):
        assert xs == sorted(set(xs))
        assert len(xs) == opponents


def test_scenery_moves_unless_motion_is_reduced(arena):
    assert arena["lively"]["moved"] >= 10
    assert arena["lively"]["motes"] > 0
    assert (arena["calm"]["moved"], arena["calm"]["motes"]) == (0, 0)


@pytest.mark.parametrize("motion", ["lively", "calm"])
def test_two_things_answer_clicks_that_no_control_took(arena, motion):
    assert len(arena[motion]["pokes"]) >= 2
    for poke in arena[motion]["pokes"]:
        assert poke == {
            "through_a_button": 0,
            "heard": 3,
            "moved": motion == "lively",
            "lit": motion == "calm",
            "back_at_rest": True,
        }


def test_the_keyboard_pokes_each_thing_in_turn(arena):
    assert arena["poked_by_key"] == len(arena["lively"]["pokes"])


def test_goblins_tell_the_arenas_own_story_to_its_end(arena):
    assert arena["stories"] == [True]


def test_an_id_is_read_whatever_its_case_and_spaces(facts):
    assert facts["opened"][" Pirate_Ship "] == ["The Pirate Ship", ""]


@pytest.mark.parametrize("unknown", ["swamp", "", "../cards", "parts"])
def test_an_unknown_arena_is_the_tavern_with_a_message(facts, unknown):
    title, message = facts["opened"][unknown]
    assert title == "The Tavern"
    assert f'"{unknown}"' in message
    assert "volcano" in message


@pytest.mark.parametrize(
    ("damage", "words", "unplayable"),
    [
        ("no mark", "Marker2D named RoyalMark", True),
        ("no seat", "Marker2D named Middle", True),
        ("no table", "Table needs a Texture", True),
        ("crossed ground", "sides that do not cross", True),
        ("empty story", "must extend GoblinStory", True),
        ("far door", "far from Ground", False),
        ("hidden prop", 'Die is hidden under "Played card"', False),
        ("small picture", "480x270, not 1740x780", False),
        ("no entrance", "inherits entrance.tscn", False),
        ("misfiled", "scenes/arenas/NAME/arena.tscn", False),
    ],
)
def test_a_warning_says_what_is_miswired(facts, damage, words, unplayable):
    told = facts["miswired"][damage]
    [warning] = told["warnings"]
    assert words in warning
    assert told["faults"] == ([warning] if unplayable else [])


def test_an_arena_run_by_itself_gets_a_mock_table(preview):
    assert (preview["hand"], preview["kings"], preview["filled"]) == (5, 5, 240)
    assert preview["goblins"] > 0


def test_the_preview_plays_every_claim(preview):
    assert preview["bursts"] == list(range(2, 15))
    royals = {claim: ranks for claim, ranks in preview["royals"].items() if ranks}
    assert royals == {"J": [11], "Q": [12], "K": [13], "A": [14]}


def test_the_preview_plays_every_reaction(preview):
    expected = {"Call": "accuse", "Hit": "gloat", "Hurt": "hurt", "Win": "win", "Lose": "lose"}
    assert expected.items() <= preview["moods"].items()


def test_an_entrance_run_by_itself_is_played(preview):
    assert (preview["rehearsed"], preview["focus"]) == ([12], "Q")


def test_the_preview_of_a_broken_arena_says_what_is_missing(preview):
    assert "Backdrop needs a Texture" in preview["notes"]
