"""On every screen, words stay whole and in sight in the largest text, at 16:9, 4:3 and 21:9."""

import re
from pathlib import Path

import pytest

from goblin_bluff.bluff import BluffRules
from goblin_bluff.duel import DuelRules, Stack
from goblin_bluff.duel.effects.sack import Sack
from goblin_bluff.game import Match
from goblin_bluff.ladder.campaign import campaign
from goblin_bluff.side_matches import SideMatchRules, Stakes, side_matches
from goblin_bluff.table import Player, Record, Staging
from tests.support.charms import charmed
from tests.support.matches import asked, play, play_out, random_steps
from tests.support.rooms import write_rooms
from tests.support.running import PATIENCE
from tests.support.saves import DUELLISTS, kept_matches

ROOT = Path(__file__).parents[2]
PACK = ROOT / "tests/fixtures/pack-v1.gbpack"
EDITOR_ONLY = {"arenas/preview/preview.tscn"}
TITLE = "Smuggler · Double Damage"
STACK = Stack(
    (("5C", "JC", "JD", "KD", "AS"), ("2S", "3D", "6C", "8H", "KS")),
    ("3H", "2H", "9S", "6D"),
    (5, 8, 3, 11),
)
STAKES = Stakes(
    reason="A dare.", cost="The loser is hit.", hp=(2, 13), max_hp=(4, 20), damage=(2, 1)
)
RIVALS = ("harold", "greg", "mike", "steve", "goblin-king")
SIX = (Player("You"), *(Player("Suspicious Steve", king, "easy") for king in RIVALS))
NEVER_CALLS = (Player("You"), Player("Suspicious Steve", "steve", "never-call"))


def save(name, match, players=DUELLISTS, **staging):
    kept_matches().save(name, Record.of(match, players, Staging(title=TITLE, **staging)))


def save_matches():
    for name in side_matches():
        save(name, Match(SideMatchRules(name=name, starter=0, stakes=STAKES), 2))
    rung = campaign().rungs[0].opponent
    save("rung", Match(DuelRules(hp=1, side_matches=()), 1), occasion="ladder", stage=rung)
    sacks = Sack.for_both(21, 1)
    smuggler = Match(DuelRules(hp=3, starter=0, stack=STACK, effects=sacks, side_matches=()), 1)
    play(smuggler, "AS", "believe", "8H", "believe")
    save("smuggler", smuggler, NEVER_CALLS)
    own = "jewellers-loupe forked-tongue keyhole wide-sleeves stilts sleight wet-ink"
    save("charmed", Match(charmed(own, "harold", starter=0, stack=STACK), 1), NEVER_CALLS)
    rules = BluffRules(seats=6, ranks="near", show_lies=True, max_plays=30)
    bluff = Match(rules, 1)
    for move in random_steps(bluff):
        if len(bluff.moves) > 60 and (move.seat, asked(bluff).kind) == (0, "play"):
            break
    save("bluff", bluff, SIX)
    save("finished-bluff", play_out(rules), SIX)
    save("finished-duel", play_out(DuelRules(effects=sacks)))


def base_of(scene):
    """The scene that `scene` inherits, if any."""
    text = (ROOT / "scenes" / scene).read_text("utf-8")
    root = re.search(r"^\[node .*", text, re.MULTILINE)[0]
    if inherited := re.search(r'instance=ExtResource\(("[^"]+")\)', root):
        return re.search(rf'path="res://scenes/([^"]+)" id={inherited[1]}', text)[1]
    return None


def lineage(scene):
    return [scene, *lineage(base_of(scene))] if scene else []


def has_words(scene):
    texts = ((ROOT / "scenes" / each).read_text("utf-8") for each in lineage(scene))
    return any(re.search(r'^\[node .* type="(Label|\w*Button)"', t, re.MULTILINE) for t in texts)


@pytest.fixture(scope="module")
def facts(probe, tmp_path_factory):
    save_matches()
    rooms = write_rooms(tmp_path_factory.mktemp("rooms"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOBLIN_BLUFF_LISTEN", "127.0.0.1")
        return probe("tests/engine/probes/layout.gd", str(PACK), *rooms, timeout=3 * PATIENCE)


def test_every_scene_with_words_in_it_is_read(facts):
    scenes = (path.relative_to(ROOT / "scenes") for path in ROOT.glob("scenes/**/*.tscn"))
    worded = set(filter(has_words, map(Path.as_posix, scenes)))
    met = (path.removeprefix("res://scenes/") for path in facts["scenes"])
    read = {scene for each in met for scene in lineage(each)}
    assert worded - read == EDITOR_ONLY, "probes/layout.gd must visit each"


def test_no_words_are_cut_off_the_screen_or_under_others(facts):
    assert len(facts["shapes"]) == 3
    assert facts["faults"] == {}


def test_no_panel_hides_what_a_king_says(facts):
    assert facts["hidden_speakers"] == []


def test_a_watcher_sees_both_sacks_and_into_neither(facts):
    assert facts["watched_sacks"] == [[True, False]] * 2


def test_goblins_keep_off_the_rivals_cards(facts):
    assert facts["goblins"] > 200
    assert facts["on_cards"] == 0
