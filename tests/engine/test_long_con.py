"""The Long Con's screens: a run by keys, pad and mouse, and each room at its fullest."""

from pathlib import Path

import pytest

from tests.support.rooms import BOOK, CHARMS, SHELF, fullest_rooms, write_rooms

ART = Path(__file__).parents[2] / "assets" / "long_con"


@pytest.fixture(scope="module")
def facts(probe, tmp_path_factory):
    return probe("tests/engine/probes/long_con.gd", *write_rooms(tmp_path_factory.mktemp("rooms")))


def test_everything_in_the_book_has_its_own_picture():
    drawn = {kind: set(wares) for kind, wares in BOOK.wares.items()} | {
        "law": set(BOOK.kings),
        "kit": set(BOOK.kits),
        "feat": set(BOOK.feats),
        "encounter": set(BOOK.encounters),
        "doors/hosts": set(BOOK.encounters),
        "halls": {act.arena for act in BOOK.acts},
    }
    files = [ART / kind / f"{n.replace('-', '_')}.svg" for kind in drawn for n in drawn[kind]]
    assert len({file.read_text() for file in files}) == len(files)


def test_keys_lead_from_the_title_to_a_duel_and_the_run_goes_on_from_it(facts):
    assert facts["journey"][:3] == ["lobby", "doors", "duel"]
    assert facts["journey"][3] in ("payout", "ended")
    assert facts["seed"] == "FIB"


def test_a_duel_of_a_run_cannot_be_restarted(facts):
    assert facts["restart_offered"] is False


def test_a_hint_is_given_once(facts):
    assert facts["first_hint"].startswith("Pick a door")
    assert not facts["later_hint"].startswith("Pick a door")


def test_the_arrows_reach_every_control_and_each_token_shows_its_rule(facts):
    assert set(facts["walked"]) == {*fullest_rooms(), "lobby", "saved_lobby", "collection"}
    assert facts["unreachable"] == []
    assert facts["inspected"] > 50
    assert facts["unexplained"] == []


def test_a_pad_is_refused_then_sells_and_buys(facts):
    full, sold, bought = facts["stall"]
    assert (full["charms"], full["coins"]) == (CHARMS, 140)
    assert sold["charms"] == CHARMS[1:]
    assert bought["charms"] == [*CHARMS[1:], SHELF[0]]
    assert bought["coins"] < sold["coins"] > 140


def test_the_focus_starts_on_a_choice_that_can_be_made(facts):
    refused = {option["words"] for option in facts["fence"] if option["refusal"]}
    assert refused
    assert facts["focus_of_a_pauper"] not in refused


def test_a_click_sleeps_and_the_hearts_follow(facts):
    assert facts["hearts_after_sleep"] == f"{7 + BOOK.numbers.bed_heals}/{BOOK.numbers.hearts}"


def test_the_payout_counts_up_to_the_purse_and_skipping_it_chooses_nothing(facts):
    total = fullest_rooms()["payout"].state.place.total
    early, last = map(int, facts["purse"])
    assert 400 - total < early < last == 400
    assert facts["after_skipping"] == "payout"


def test_abandoning_shows_the_end_of_the_run(facts):
    assert facts["abandoned"] is True


def test_copying_the_seed_is_acknowledged(facts):
    assert any(notice.startswith("The seed is copied") for notice in facts["after_copying"])


def test_the_daily_con_begins_at_a_click(facts):
    assert facts["daily"] == [True, "doors"]
