"""Saved runs of the Long Con, one for each room at its fullest."""

from msgspec.structs import replace

from goblin_bluff.content import Library
from goblin_bluff.long_con import Book, Run
from goblin_bluff.long_con import state as at
from goblin_bluff.long_con.book import Change
from goblin_bluff.long_con.dealer import steps
from goblin_bluff.runs.saves import RunFile, SavedRun
from goblin_bluff.storage.files import data_folder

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
    """Returns what a probe needs to visit them: `folder`, and the path of the game's own save."""
    for name, saved in fullest_rooms().items():
        RunFile(folder / name, print).save(saved)
    return str(folder), str(data_folder() / "run.json")
