"""The Kings at the side matches: fair between equals, in character, and inside a duel."""

import pytest
from msgspec.structs import replace

from goblin_bluff.ai.roster import create_bot
from goblin_bluff.content import Library
from goblin_bluff.duel import DuelRules
from goblin_bluff.game import Match
from goblin_bluff.side_matches import SideMatchRules, side_matches
from goblin_bluff.table import Table
from tests.support.matches import asked, play

LIBRARY = Library()


def first_seats_share(name, players, matches):
    won = 0
    for seed in range(matches):
        match = Match(SideMatchRules(name=name), seed)
        bots = [create_bot("side_match", who, n, seed, LIBRARY) for n, who in enumerate(players)]
        table = Table(match, dict(enumerate(bots)), now=0.0)
        while (due := table.next_due()) is not None:
            table.advance(due)
        won += match.outcome.winners == (0,)
    return won / matches


def test_the_released_side_matches_are_all_found():
    released = "roulette coin_flip dice_roll rock_paper_scissors arm_wrestling reaction_test"
    assert set(side_matches()) >= {*released.split(), "memory", "poker", "chess"}


@pytest.mark.parametrize("name", side_matches())
def test_each_is_even_between_equal_bots(name):
    # Three standard errors of 600 fair matches.
    assert first_seats_share(name, ["steve", "steve"], 600) == pytest.approx(0.5, abs=0.062)


@pytest.mark.parametrize(
    ("name", "better", "worse"),
    [
        ("memory", "mike", "goblin-king"),
        ("chess", "judge", "harold"),
        ("reaction_test", "greg", "harold"),
    ],
)
def test_character_shows(name, better, worse):
    assert first_seats_share(name, [better, worse], 150) > 0.65


@pytest.mark.parametrize("name", side_matches())
def test_the_duel_resumes_exactly_where_it_paused(name):
    match = Match(DuelRules(grudge=True, side_matches=(name,), starter=0), 3)
    for _ in range(2):
        play(match, asked(match).options[0], "call")
    paused = match.view(0)
    assert paused.side_match.name == name
    while match.view(0).side_match:
        match.play(asked(match).answer(*asked(match).default))
    view = match.view(0)
    assert sum(view.hp) == sum(paused.hp) - 1
    drawn = {"hand": paused.hand, "deck": paused.deck, "turn": 1, "claim": None, "known": None}
    drawn |= {"cards": paused.cards, "ranks": paused.ranks}
    assert replace(view, **drawn, hp=paused.hp) == replace(paused, side_match=None)
    assert (view.hand[:-1], view.deck, view.turn) == (paused.hand, paused.deck - 1, 0)
