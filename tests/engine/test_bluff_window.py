"""Six seats of Bluff in a real window, with real pointer and key events."""

from msgspec.structs import replace

from goblin_bluff.content import Library
from goblin_bluff.game import Pace
from goblin_bluff.session.bluff_choice import BluffChoice
from goblin_bluff.storage.settings import Settings
from goblin_bluff.storage.settings_file import SettingsFile
from tests.support.bluff import stacked
from tests.support.player import playing
from tests.support.saves import kept_matches, save_match

CENTRE = (640, 456)
# The player's turns are Twos, Eights and Aces. Seat 2 must lie first, and seat 3 last.
HANDS = (
    "2H 2S 8C AH",
    "3C 9C QC QD QH",
    "TC TD 5D 5H KC",
    "5C 3D",
    "6C QS 4C 4D 4H",
    "7C KD 9D 9H JH",
)


def test_a_whole_six_seat_game_and_then_a_new_table(window):
    kings = BluffChoice(("hard",) * 5).plan(Library()).players
    players = tuple(replace(king, bot=king.bot and "hard") for king in kings)
    SettingsFile(notify=print).save(Settings(bluff_call_timer=0))
    save_match(stacked(*HANDS, pace=Pace(think=0.5, speed=6)), players=players)
    with playing(window) as player:
        game = player.game

        def following(seen):
            answered = seen["decision"]["id"]
            return player.wait(
                lambda now: now["modal"] or now["decision"].get("id", 0) > answered, "a decision"
            )

        player.press("Continue")
        seen = player.wait(lambda seen: seen["decision"], "the first turn")
        game.click(*seen["cards"]["2S"])
        game.click(*seen["cards"]["2H"])
        game.click(*CENTRE)
        seen = following(seen)
        assert (seen["view"]["hand"], seen["view"]["turn"]) == (["8C", "AH"], 1)

        game.click(*seen["buttons"]["Pass"], times=2)
        seen = following(seen)
        assert (seen["view"]["turn"], seen["view"]["rank"]) == (2, 4)
        game.click(*seen["buttons"]["Bluff!"], times=2)
        seen = following(seen)
        assert (seen["view"]["turn"], seen["view"]["conduct"][2]["caught"]) == (3, 1)

        player.press(f"Memory Mike, {seen['view']['counts'][2]} cards")
        player.press("Close")
        player.press("Pass until my turn")
        seen = following(seen)
        assert (seen["decision"]["kind"], seen["view"]["rank"]) == ("play", 8)
        game.key("Return", "Up")
        player.wait(lambda seen: seen["focus"] == "DropZone", "the focus in the middle")
        game.key("Return")
        seen = following(seen)
        assert seen["view"]["hand"] == ["AH"]

        game.key("n")
        seen = following(seen)
        assert (seen["view"]["turn"], seen["view"]["counts"][3]) == (3, 0)
        game.key("space", "space", "space", "c")
        seen = following(seen)
        assert seen["view"]["counts"][3] > 1
        player.press("Pass until my turn")
        seen = following(seen)
        game.drag(seen["cards"]["AH"], CENTRE)
        assert following(seen)["modal"] == "Victory!"
        assert kept_matches().finished()["rigged"].outcome.winners == (0,)
        moves = kept_matches().load("rigged").moves
        assert [move.picks for move in moves if move.seat == 0].count(("call",)) == 2

        player.press("Main Menu")
        player.press("Bluff for 2-6")
        player.press("Memory Mike: Medium")
        player.wait(lambda seen: "Memory Mike: Hard" in seen["buttons"], "a harder King")
        player.press("Play")
        seen = player.wait(lambda seen: seen["view"], "a new deal", steady=False)
        counts = seen["view"]["counts"]
        assert (len(counts), sum(counts) + seen["view"]["pile"]) == (4, 52)
