"""The Long Con's screens: a run by keys, pad and mouse, and each room at its fullest."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from goblin_bluff.content import Library
from goblin_bluff.long_con import Book, Run
from goblin_bluff.long_con import state as at
from goblin_bluff.long_con.book import Change
from goblin_bluff.long_con.dealer import steps
from goblin_bluff.runs.saves import RunFile, SavedRun
from goblin_bluff.storage.files import data_folder

ART = Path(__file__).parents[2] / "assets" / "long_con"
BOOK = Book.of(Library())
CHARMS = ["nest-egg", "libel-suit", "wanted-poster", "stilts", "double-edged-dagger"]
SHELF = ["merchants-scales", "trial-by-combat", "crown-of-nettles", "bottomless-sack"]
TRICKS = ["shaving-mirror", "pocket-watch"]


def rival(king, *, boss=False):
    prize = at.Gift("charm", "merchants-scales")
    return at.Rival(king, 5, boss, tuple(CHARMS), tuple(TRICKS), 120, prize)


def saved_at(place, door, *, taken=10, **changes):
    """A run with a full belt that has come to `place` through `door`."""
    beaten, stop = at.Door("rival", "greg", rival("greg")), at.Door("peddler")
    route = [stop if number % 2 else beaten for number in range(taken - 1)]
    fields = {"hearts": 7, "coins": 140, "held": {"charm": [*CHARMS], "trick": [*TRICKS]}} | changes
    state = replace(Run.begin(BOOK, "ROOMS").state, place=place, route=[*route, door], **fields)
    return SavedRun(state=state, shared_seed="GADZ63SZ.1FF", book=BOOK)


def fullest_rooms():
    greg, stall = at.Door("rival", "greg", rival("greg")), at.Door("peddler")
    bosses = [at.Door("boss", king, rival(king, boss=True)) for king in ("steve", "greg")]
    rivals = [at.Door("rival", king, rival(king)) for king in ("goblin-king", "mike")]
    stops = (stall, at.Door("side_match", "rock_paper_scissors"), at.Door("encounter", "fence"))
    shelf = (*(at.Gift("charm", name) for name in SHELF), *(at.Gift("trick", t) for t in TRICKS))
    lies = tuple(at.Lie(f"{rank}D", 2, 10 + n, "greg") for n, rank in enumerate("TJQKA"))
    bonuses = (*(at.Bonus("charm", 12, 0, name) for name in CHARMS[:3]), at.Bonus("boss", 0, 3))
    records = {feat.measure: feat.at_least for feat in BOOK.feats.values()}
    gift = at.Aftermath(Change("He leaves this on the table."), shelf[0])
    return {
        "bosses": saved_at(at.Doors(tuple(bosses)), stall),
        "judge": saved_at(at.Doors((at.Door("boss", "judge", rival("judge", boss=True)),)), stall),
        "rivals": saved_at(at.Doors(tuple(rivals)), stall, taken=12),
        "stops": saved_at(at.Doors(stops), greg, taken=7),
        "stall": saved_at(at.Peddler(shelf), stall),
        "bed": saved_at(at.Bed(), at.Door("bed")),
        "bet": saved_at(at.Bet("dice_roll", "greg"), at.Door("side_match", "dice_roll")),
        "fence": saved_at(at.Encounter("fence"), stops[2], coins=0),
        "soup": saved_at(at.Encounter("soup-kitchen"), at.Door("encounter", "soup-kitchen")),
        "payout": saved_at(at.Payout(greg.rival, lies * 3, bonuses), greg, taken=9, coins=400),
        "prize": saved_at(gift, greg, taken=9),
        "won": saved_at(
            at.Ended(won=True), greg, taken=len(steps(BOOK)), records=records, best_lie=lies[-1]
        ),
    }


def write_rooms(folder):
    for name, saved in fullest_rooms().items():
        RunFile(folder / name, print).save(saved)


@pytest.fixture(scope="module")
def facts(probe, tmp_path_factory):
    rooms = tmp_path_factory.mktemp("rooms")
    write_rooms(rooms)
    return probe("tests/engine/probes/long_con.gd", str(rooms), str(data_folder() / "run.json"))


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


def test_no_words_are_cut_or_covered_in_the_largest_text(facts):
    assert set(facts["read"]) == {*fullest_rooms(), "lobby", "saved_lobby", "collection"}
    assert facts["faults"] == []


def test_the_arrows_reach_every_control_and_each_token_shows_its_rule(facts):
    assert facts["unreachable"] == []
    assert facts["inspected"] > 50
    assert facts["unexplained"] == []


def test_a_pad_is_refused_then_sells_and_buys(facts):
    full, sold, bought = facts["stall"]
    assert (full["charms"], full["coins"]) == (CHARMS, 140)
    assert sold["charms"] == CHARMS[1:]
    assert bought["charms"] == [*CHARMS[1:], SHELF[0]]
    assert bought["coins"] < sold["coins"] > 140


def test_a_click_sleeps_and_the_hearts_follow(facts):
    assert facts["hearts_after_sleep"] == f"{7 + BOOK.numbers.bed_heals}/{BOOK.numbers.hearts}"


def test_the_payout_counts_up_to_the_purse_and_skipping_it_chooses_nothing(facts):
    total = fullest_rooms()["payout"].state.place.total
    early, last = map(int, facts["purse"])
    assert 400 - total < early < last == 400
    assert facts["after_skipping"] == "payout"


def test_abandoning_shows_the_end_of_the_run(facts):
    assert facts["abandoned"] is True
