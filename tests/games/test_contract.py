"""What every game promises, checked on every game."""

import msgspec
import pytest

from goblin_bluff.bluff import BluffRules
from goblin_bluff.catalogue import GAMES, rules_class
from goblin_bluff.content import Library, Ruleset
from goblin_bluff.duel import DuelRules
from goblin_bluff.game import WATCHER, IllegalMove, Match, MatchEnded, Move, StaleMove
from goblin_bluff.side_matches import SideMatchRules, side_matches
from goblin_bluff.table import Player, Record, Staging
from tests.support.matches import asked, play_out, random_steps

LIBRARY = Library()
CASES = {
    **{f"default-{name}": rules_class(name)() for name in GAMES},
    **{name: LIBRARY.variant(name).rules() for name in LIBRARY.all(Ruleset)},
    "grudge": DuelRules(grudge=True, side_matches=tuple(side_matches())),
    "tiny-deck": DuelRules(deck=8, hand=2, hp=9),
    "bluff-for-two": BluffRules(seats=2, set_aside=True, max_plays=30),
    "bluff-for-six": BluffRules(seats=6, max_plays=20),
    **{name: SideMatchRules(name=name) for name in side_matches()},
}
SEEDS = range(8)


@pytest.fixture(params=CASES)
def rules(request):
    return CASES[request.param]


def record_of(match):
    return Record.of(match, (Player("Someone"),) * match.rules.seats, Staging())


def state_of(match):
    views = [match.view(seat) for seat in range(match.rules.seats)]
    return views, dict(match.pending), list(match.facts), list(match.chance.outcomes)


def test_random_play_ends_with_an_outcome_that_every_seat_hears(rules):
    for seed in SEEDS:
        match = play_out(rules, seed)
        ending = MatchEnded(match.outcome.winners, match.outcome.reason)
        assert [match.events(seat)[-1] for seat in range(rules.seats)] == [ending] * rules.seats
        assert set(match.outcome.winners) <= set(range(rules.seats))


def test_timeouts_alone_finish_a_match(rules):
    match = Match(rules, 1)
    for _ in range(5000):
        if match.pending:
            match.play(asked(match).answer(*asked(match).default))
    assert match.outcome is not None


def test_a_seat_has_one_decision_at_most_and_ids_are_never_reused(rules):
    match = Match(rules, 2)
    for _ in random_steps(match):
        seats = [decision.seat for decision in match.pending.values()]
        assert len(seats) == len(set(seats))
    assert len({move.decision for move in match.moves}) == len(match.moves)


def test_a_stored_record_replays_to_the_same_state_after_any_move(rules):
    match = Match(rules, 3)
    for step, _ in enumerate(random_steps(match)):
        if step < 12 or step % 97 == 0:
            stored = msgspec.json.decode(msgspec.json.encode(record_of(match)), type=Record)
            assert state_of(stored.replay()) == state_of(match)
    assert record_of(match).replay().outcome == match.outcome


def test_a_record_does_not_depend_on_the_random_generator(rules):
    match = play_out(rules, 4)
    assert msgspec.structs.replace(record_of(match), seed="other").replay().facts == match.facts


def test_bad_moves_are_refused_with_a_reason_and_change_nothing(rules):
    match = Match(rules, 5)
    for move in random_steps(match):
        decision, before = match.pending[move.decision], state_of(match)
        bad = [
            (Move(move.seat + 1, move.decision, move.picks), IllegalMove, "another seat"),
            (decision.answer(*["nonsense"] * max(1, decision.least)), IllegalMove, "nonsense"),
            (decision.answer(*["x"] * (decision.most + 1)), IllegalMove, "Pick"),
            (decision.answer(*move.picks, millis=-1), IllegalMove, "time"),
            (Move(move.seat, 10**6, move.picks), StaleMove, "not open"),
            *[(earlier, StaleMove, "not open") for earlier in match.moves[-1:]],
        ]
        for attempt, refusal, reason in bad:
            with pytest.raises(refusal, match=reason):
                match.play(attempt)
        assert state_of(match) == before
        if len(match.moves) > 40:
            return
    with pytest.raises(StaleMove, match="over"):
        match.play(match.moves[-1])


def test_an_answer_changes_no_view_while_others_have_yet_to_give_theirs(rules):
    match = Match(rules, 6)
    sealed = None
    for _ in random_steps(match):
        views, _, facts, _ = state_of(match)
        assert sealed in (None, (views, facts))
        sealed = (views, facts) if len(match.pending) > 1 else None


def test_a_secret_always_comes_with_a_public_event_or_stays_in_the_record(rules):
    match = play_out(rules, 7)
    assert all(fact.public or fact.seat is None for fact in match.facts)
    assert len({len(match.events(seat)) for seat in range(rules.seats)}) == 1


def test_a_watcher_hears_only_what_is_public_and_sees_nothing_of_the_deal(rules):
    """Whatever luck dealt, matches whose public events agree look the same to a watcher."""
    rules, seen = msgspec.structs.replace(rules, starter=0), {}
    for seed in range(60):
        match = Match(rules, seed)
        assert match.events(WATCHER) == [fact.public for fact in match.facts if fact.public]
        view = match.view(WATCHER)
        assert seen.setdefault(msgspec.json.encode(match.events(WATCHER)), view) == view
    for _ in random_steps(match):
        assert type(match.view(WATCHER)) is type(match.view(0))


def test_the_starter_is_random_unless_the_rules_name_one(rules):
    seats = set(range(rules.seats))
    assert {Match(rules, seed).game.starter for seed in range(60)} == seats
    second = msgspec.structs.replace(rules, starter=1)
    assert {Match(second, seed).game.starter for seed in SEEDS} == {1}
