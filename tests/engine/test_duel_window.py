"""A duel in a real window, with real pointer and key events."""

from goblin_bluff.duel import DuelRules, Stack
from tests.support.player import playing
from tests.support.saves import kept_matches, save_match

CENTRE = (640, 430)


def take_turn(player, seen, by_dragging):
    decision = seen["decision"]
    if decision["kind"] == "judge":
        player.press("Call Bullshit!")
    elif decision["kind"] == "pull":
        player.game.key("Return")
    elif by_dragging:
        player.game.drag(seen["cards"][decision["options"][0]], CENTRE)
    else:
        player.game.click(*seen["cards"][decision["options"][0]])
        player.game.click(*CENTRE)


def test_a_whole_duel_from_the_title_to_a_rematch(window):
    with playing(window) as player:
        player.press("Casual Mode")
        player.press("Half HP")
        player.press("Double Damage")
        player.press("Play")
        seen, placed = player.next_decision(), 0
        while not seen["modal"]:
            take_turn(player, seen, by_dragging=placed % 2 == 0)
            placed += seen["decision"]["kind"] == "place"
            seen = player.next_decision(after=seen["decision"]["id"])

        [summary] = kept_matches().finished().values()
        assert seen["modal"] == ("Victory!" if summary.outcome.winners == (0,) else "Defeat")
        assert summary.staging.title == "Classic · Half HP · Double Damage"
        assert min(seen["view"]["hp"]) == 0

        player.press("Restart Match")
        player.wait(lambda seen: seen["beats"].count("duel_started") == 2, "a rematch", False)
        player.next_decision()
        player.game.key("Escape")
        player.press("Main Menu")
        player.press("Quit")
        player.game.finish()


def test_stray_input_answers_nothing_and_a_killed_game_continues_in_its_side_match(window):
    stack = Stack((("9H", "9S"), ("9C", "9D")), ("2C", "2D", "2H", "2S", "3C"), (9,) * 5)
    save_match(DuelRules(starter=0, hand=2, stack=stack), "9H", "believe", "9C", "believe")
    with playing(window) as player:
        game = player.game
        player.press("Continue")
        placing = player.next_decision()
        nine = placing["cards"]["9S"]
        game.drag(nine, (200, 150))
        game.drag(nine, (1400, 430))
        game.click(*nine, times=20)
        player.press("Pause menu")  # Events keep their order, so all of those are now in.
        player.press("Resume")
        seen = player.wait(lambda seen: not seen["modal"], "play")
        assert (seen["beats"], seen["view"]) == ([], placing["view"])

        game.drag(nine, CENTRE)
        game.key_down("space")
        judging = player.wait(lambda seen: "Believe" in seen["buttons"], "a claim to judge")
        game.key_up("space")
        assert judging["view"]["discard"] == 3
        game.click(*judging["buttons"]["Believe"], times=2)
        pulling = player.next_decision(after=judging["decision"]["id"])
        assert pulling["decision"]["kind"] == "pull"
        assert "square_formed" in pulling["beats"]
    # Leaving the block has killed the game with SIGKILL.
    with playing(window) as player:
        player.press("Continue")
        resumed = player.next_decision()
        assert (resumed["decision"], resumed["view"]) == (pulling["decision"], pulling["view"])
