"""Six seats of Bluff in a real window, with real pointer and key events."""

from goblin_bluff.content import Library
from goblin_bluff.session.bluff_choice import BluffChoice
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
    players = BluffChoice(("medium",) * 5).plan(Library()).players
    save_match(stacked(*HANDS), players=players)
    with playing(window) as player:
        game = player.game

        def following(seen):
            return player.next_decision(after=seen["decision"]["id"])

        player.press("Continue")
        seen = player.next_decision()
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

        player.press("Goblin King, 8 cards")
        player.press("Close")
        player.press("Pass until my turn")
        seen = following(seen)
        assert (seen["decision"]["kind"], seen["view"]["rank"]) == ("play", 8)
        game.key("Return", "Up", "Return")
        seen = following(seen)
        assert seen["view"]["hand"] == ["AH"]

        player.press("Pass until my turn")
        seen = following(seen)
        assert (seen["view"]["turn"], seen["view"]["counts"][3]) == (3, 0)
        game.key("c")
        seen = following(seen)
        assert seen["view"]["counts"][3] > 1
        player.press("Pass until my turn")
        seen = following(seen)
        game.drag(seen["cards"]["AH"], CENTRE)
        assert following(seen)["modal"] == "Victory!"
        assert kept_matches().finished()["rigged"].outcome.winners == (0,)

        player.press("Main Menu")
        player.press("Bluff for 2-6")
        player.press("Goblin King: Medium")
        player.press("Play")
        seen = player.next_decision()
        assert sum(seen["view"]["counts"]) + seen["view"]["pile"] == 52
        player.wait(lambda seen: "bluff_started" in seen["beats"], "a new deal")
