"""How fast the rules run under random play, beside two card-game libraries.

At every step each engine builds the acting player's view, and the same `Random` picks a legal
move. Dealing and chance are timed too, but only players' decisions are counted.
"""

import time
from collections.abc import Callable
from importlib.util import find_spec
from random import Random
from typing import Annotated, Final

import typer

from goblin_bluff.duel import DuelRules
from goblin_bluff.game import Match
from goblin_bluff.terminal.console import say

Game = Callable[[], int]
"""Plays one whole game and returns the number of decisions in it."""

_SLICE_SECONDS: Final = 0.1


def _duel(luck: Random) -> Game:
    rules = DuelRules()

    def play() -> int:
        match = Match(rules, luck.getrandbits(64))
        while match.pending:
            [decision] = match.pending.values()
            match.view(decision.seat)
            match.play(decision.answer(luck.choice(decision.options)))
        return len(match.moves)

    return play


def _crazy_eights(luck: Random) -> Game:
    import pyspiel

    game = pyspiel.load_game("crazy_eights")

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
                decisions += 1
            # Picking chance's outcomes evenly spares the peer the cost of weighing them.
            state.apply_action(luck.choice(state.legal_actions()))
        return decisions

    return play


def _uno(luck: Random) -> Game:
    import rlcard

    environment = rlcard.make("uno", config={"seed": 0})

    def play() -> int:
        (state, _), decisions = environment.reset(), 0
        while not environment.is_over():
            state, _ = environment.step(luck.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return play


_PEERS: Final = {"openspiel": ("pyspiel", _crazy_eights), "rlcard": ("rlcard", _uno)}


def measure(
    rounds: Annotated[
        int, typer.Option(min=1, max=1000, help="Turns that each engine takes, of 0.1 s each.")
    ] = 20,
) -> dict[str, object]:
    """Random-play decisions per CPU-second, against OpenSpiel's crazy_eights and RLCard's uno."""
    games = {"goblin_bluff": _duel(Random(0))}
    for name, (module, load) in _PEERS.items():
        if find_spec(module):
            games[name] = load(Random(0))
        else:
            say(f"{name} is left out: it comes with this package's `peers` extra.")
    decisions, seconds = dict.fromkeys(games, 0), dict.fromkeys(games, 0.0)
    for play in games.values():
        play()
    for _ in range(rounds):  # Taking turns spreads any other load evenly.
        for name, play in games.items():
            started = time.process_time()
            while (taken := time.process_time() - started) < _SLICE_SECONDS:
                decisions[name] += play()
            seconds[name] += taken
    rates = {name: decisions[name] / seconds[name] for name in games}
    ratios = {
        f"{name}_ratio": rates["goblin_bluff"] / rates[name] if name in rates else None
        for name in _PEERS
    }
    return {"decisions_per_cpu_second": {name: round(rates[name]) for name in rates}, **ratios}
