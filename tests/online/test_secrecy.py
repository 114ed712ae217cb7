"""With the public outcomes fixed, other hidden cards give the other seats the very same bytes."""

import re
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from goblin_bluff.bluff.rules import Stack as BluffStack
from goblin_bluff.cards import deck_of
from goblin_bluff.duel.rules import Stack as DuelStack
from goblin_bluff.online.options import Options
from tests.support.tables import Tables, asked

CARD = re.compile(rb'"[2-9TJQKA][CDHS]"')


def watch(monkeypatch, rig, options, choose, moves):
    """Each seat's bytes over a join, a rigged match and a rejoin after every move.

    After them come those of a host without a seat, and of a friend who joins after the deal.
    The seed, like the credentials, is the system's own, and so differs from run to run too.
    """
    honest = Options.rules
    with monkeypatch.context() as patch:
        patch.setattr(Options, "rules", lambda *given: replace(honest(*given), starter=0, **rig))
        tables = Tables()
        screen = tables.create(watch=True, **options)
        guests = [*(tables.join() for _ in range(options["seats"])), screen]
        screen.say("start")
    guests.append(tables.join())
    heard = [[] for _ in guests]
    for step in range(moves):
        mover = asked(guests)
        assert mover.move(*choose(step, mover.decision)) is None
        tables.wait(0.25)
        for seat, guest in enumerate(guests):
            guest.drop()
            heard[seat] += guest.raw
            guests[seat] = guest.back()
    return heard


@pytest.mark.parametrize("seed", range(3))
def test_bluff(monkeypatch, seed):
    deck = deck_of()
    Random(seed).shuffle(deck)

    def choose(step, decision):
        """Seat 0 plays first and is called, which shows one card. Nobody else ever is."""
        if decision["kind"] == "play":
            return [deck[0]] if step == 0 else decision["options"][: 1 + step // 4 % 2]
        return ["call" if step == 1 else "pass"]

    def run(shuffle):
        hidden = deck[26:]
        Random(shuffle).shuffle(hidden)
        hands = tuple(map(tuple, (deck[:13], deck[13:26], hidden[:13], hidden[13:])))
        return watch(monkeypatch, {"stack": BluffStack(hands)}, {"seats": 4}, choose, 48)

    one, other = run(1), run(2)
    assert one[:2] == other[:2]
    assert one[4:] == other[4:]
    assert one[2] != other[2]
    assert any(b'"cards_revealed"' in message for message in one[0])


def test_a_call_stays_sealed_until_the_window_closes(monkeypatch):
    deck = deck_of()
    rig = {"stack": BluffStack(tuple(tuple(deck[seat::4]) for seat in range(4)))}

    def run(answer):
        def choose(step, decision):
            return [answer] if step else decision["default"]

        return watch(monkeypatch, rig, {"seats": 4}, choose, 3)

    assert run("call") == run("pass")


def test_the_duel(monkeypatch):
    own, own_draws = ("2C", "3C", "4C", "5C", "6C"), ("7C", "8C", "9C", "TC")

    def choose(step, decision):
        """Only seat 1's first card, the Ace of Spades in both runs, is called."""
        if decision["kind"] == "place":
            return ["AS"] if step == 2 else decision["options"][-1:]
        return ["call" if step == 3 else "believe"]

    def run(suit, ranks):
        hidden = [rank + suit for rank in ranks]
        draws = tuple(card for pair in zip(own_draws, hidden[4:], strict=True) for card in pair)
        stack = DuelStack((own, ("AS", *hidden[:4])), draws, (2, 3, 9, 9, 13, 12, 5, 6))
        return watch(monkeypatch, {"stack": stack}, {"game": "duel", "seats": 2}, choose, 15)

    one, other = run("H", "23456789"), run("D", "KQJT9876")
    assert one[0] == other[0]
    assert one[2:] == other[2:]
    assert one[1] != other[1]


@pytest.mark.parametrize(
    "options",
    [
        {"seats": 3, "ranks": "near", "quickest_call": True},
        {"seats": 4, "ranks": "hold", "play_on": True},
        {"game": "duel", "ruleset": "smuggler"},
        {"game": "side_match", "side_match": "poker"},
    ],
    ids=str,
)
def test_a_watcher_is_sent_no_card_that_has_not_been_shown_to_all(options):
    tables, rng = Tables(), Random(4)
    guests = tables.started(options.get("seats", 2), **options)
    watcher, checked = tables.join(), 0
    while not watcher.update["outcome"]:
        public = msgspec.json.encode([fact.public for fact in tables.match().facts])
        assert set(CARD.findall(b"".join(watcher.raw))) <= set(CARD.findall(public))
        assert watcher.decision is None
        watcher, checked = watcher.back(), checked + 1
        tables.play(guests, rng, moves=1 + checked // 4)
    assert checked


def test_deals_differ_and_no_secret_of_the_server_is_ever_sent():
    hands = set()
    for _ in range(3):
        tables = Tables()
        guests = tables.started(4)
        hands.add(tuple(guests[0].view["hand"]))
        tables.play(guests, Random(0), moves=40)
        sent = b"".join(message for guest in guests for message in guest.raw).decode()
        assert not [s for s in (tables.match().seed, *(g.token for g in guests)) if s in sent]
    assert len(hands) == 3
