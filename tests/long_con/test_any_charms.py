"""What holds of a duel whatever both Kings carry."""

from random import Random

import msgspec
import pytest

from goblin_bluff.cards import RANK_OF, RESET, deck_of
from goblin_bluff.duel import events
from goblin_bluff.duel.effects.charms import Charms, Held, Rule
from goblin_bluff.duel.effects.sack import Sack
from goblin_bluff.duel.effects.tell import Fidgeted, Tell
from goblin_bluff.duel.forecast import Forecaster
from goblin_bluff.game import Match
from goblin_bluff.table import Record, Staging, Table
from tests.support.charms import HELD, charmed
from tests.support.matches import asked, only, play_out, random_steps
from tests.support.saves import DUELLISTS

SEEDS = range(60)


def any_rules(seed, **rules):
    rng = Random(seed)
    own, rival = (" ".join(rng.sample(sorted(HELD), rng.randint(0, 8))) for _ in range(2))
    return charmed(own, rival, max_plays=60, **rules)


@pytest.mark.parametrize("seed", SEEDS)
def test_it_ends_no_card_is_lost_and_the_record_replays(seed):
    match = Match(any_rules(seed, more=[Tell.spec(1, fidget=0)]), seed)
    piles = match.game.piles
    for _ in random_steps(match, seed):
        played_reset = [RESET for _ in only(match.events(0), events.ResetPlayed)]
        centre = [piles.centre] if piles.centre else []
        found = piles.deck + piles.discard + piles.hands[0] + piles.hands[1] + centre
        assert sorted(found + played_reset) == sorted([*deck_of(), RESET])
        match.view(0), match.view(1)  # They try plays out, which must leave no trace in the record.
    stored = msgspec.json.encode(Record.of(match, DUELLISTS, Staging()))
    assert msgspec.json.decode(stored, type=Record).replay().outcome == match.outcome


def believed_with(match, card):
    """All that the judge gets, with its timing, until a believed `card` is discarded."""
    again = Record.of(match, DUELLISTS, Staging()).replay()
    table, judge = Table(again, {}, now=0.0), 1 - asked(match).seat
    updates = table.submit(asked(again).answer(card), 0.0)
    if again.pending and asked(again).kind == "judge":
        updates += table.submit(asked(again).answer("believe"), 0.0)
    told = [update for update in updates if update.seat == judge]
    heard = [beat.event for update in told for beat in update.beats]
    shown = {"SackSpilled", "CardRevealed", "FaceUpPlaced", "SquareFormed"}
    peeked = any(getattr(event, "asides", ()) for event in heard)
    return None if peeked or shown & {type(event).__name__ for event in heard} else told


def test_no_secret_leaks():
    compared = 0
    for seed in SEEDS[:30]:
        match = Match(any_rules(seed), seed)
        for step, _ in enumerate(random_steps(match, seed)):
            if step % 9 == 0 and step < 40 and asked(match).kind == "place":
                cards = [card for card in asked(match).options if card in RANK_OF]
                unseen = list(filter(None, (believed_with(match, card) for card in cards)))
                assert all(told == unseen[0] for told in unseen)
                compared += len(unseen)
    assert compared > 200


def test_a_forecast_of_ones_own_play_comes_true():
    checked = 0
    for seed in SEEDS:
        match, rng = Match(any_rules(seed, side_matches=()), seed), Random(seed)
        forecaster, heard = Forecaster(0), 0
        for move in random_steps(match, seed):
            for event in match.events(0)[heard:]:
                forecaster.observe(event)
            heard = len(match.events(0))
            if (move.seat, asked(match).kind) != (0, "place") or move.picks[0] not in RANK_OF:
                continue
            answer, theirs = rng.choice(forecaster.answers()), match.view(1).effects[1]
            forecaster.sack(1).items = match.game.board.find(Sack, 1)[0].items
            forecast = forecaster.outcome(move.picks[0], called=answer == "call")
            if rng.random() < 0.3:
                real = Record.of(match, DUELLISTS, Staging()).replay()
                real.play(move)
                if real.pending and real.view(0).placed:
                    real.play(asked(real).answer(answer))
                sacks = tuple(real.view(seat).effects[1].total for seat in (0, 1))
                assert (forecast.hp, forecast.sacks) == (real.view(0).hp, sacks), (seed, theirs)
                checked += 1
    assert checked > 100


def test_charms_that_set_each_other_off_come_to_an_end():
    rules = Rule("you_are_hit", strike=1, heal=9), Rule("rival_is_hit", fill_sack=99)
    spiteful = Held("charm", "spite", "Spite", "", rules)
    effects = Charms.spec(held=([spiteful] * 5, [spiteful] * 5)), *Sack.for_both(21, 1)
    match = play_out(msgspec.structs.replace(charmed(max_plays=6), effects=effects))
    assert match.outcome is not None
    assert len(match.facts) < 5000


def test_a_tell_comes_with_three_lies_in_five_and_one_truth_in_five():
    tells = {True: [], False: []}
    for seed in range(12):
        rules = charmed(hp=(12, 12), more=[Tell.spec(1, fidget=2)])
        match, rng = (
            Match(msgspec.structs.replace(rules, effects=rules.effects[3:]), seed),
            Random(seed),
        )
        while match.pending:
            decision, claim = asked(match), match.view(0).claim
            truths = [card for card in decision.options if RANK_OF.get(card) == claim]
            pick = rng.choice(truths if truths and rng.random() < 0.6 else decision.options)
            match.play(decision.answer("believe" if decision.kind == "judge" else pick))
        for past in match.view(1).history:
            if past.seat == 1:
                tells[past.lie].append(past.notes == (Fidgeted(1, 2),))
    assert sum(tells[True]) / len(tells[True]) == pytest.approx(0.6, abs=0.05)
    assert sum(tells[False]) / len(tells[False]) == pytest.approx(0.2, abs=0.05)
