"""Each charm, trick and law does what its sentence says, and so do their combinations."""

import pytest

from goblin_bluff.duel import events
from goblin_bluff.duel.effects.charms import events as charm
from goblin_bluff.duel.effects.sack import LieShown
from goblin_bluff.game import Match
from tests.support.charms import HELD, charmed, scripted
from tests.support.matches import asked, only, play

PASS = "9C/9 believe"
"""A turn of the rival's in which nothing happens; PASS2 is another."""
PASS2 = "TC/10 believe"
THREE_BELIEVED = f"5H/5 believe, {PASS}, 6H/6 believe, {PASS2}, 7H/7 believe, JC/11 believe"

# What is held, the plays, and then both Kings' hearts (from 9 each) and the player's sack.
CASES = [
    ("jewellers-loupe", "6D/5 believe", (9, 9), 18),
    ("jewellers-loupe", "8H/5 believe", (9, 9), 8),
    ("stilts", "2H/9 believe", (9, 9), 14),
    ("stilts", "7H/9 believe", (9, 9), 7),
    ("moth-eaten-sack", f"8H/5 believe, {PASS}, 7H/5 believe", (9, 8), 0),
    ("bulk-order", f"8H/5 believe, {PASS}, 7H/5 believe, {PASS2}, 6H/5 believe", (9, 6), 0),
    ("bulk-order", f"AH/5 believe, {PASS}, 7H/5 believe", (9, 8), 0),
    ("bottomless-sack", f"AH/5 believe, {PASS}, KH/5 believe", (9, 9), 27),
    ("bottomless-sack", f"AH/5 believe, {PASS}, KH/5 believe, {PASS2}, 8H/5 believe", (9, 6), 0),
    ("false-bottom", f"AH/5 believe, {PASS}, KH/5 believe", (9, 8), 13),
    ("merchants-scales", f"AH/5 believe, {PASS}, 8H/5 believe", (9, 7), 0),
    ("merchants-scales", f"AH/5 believe, {PASS}, 9H/5 believe", (9, 8), 0),
    ("forged-label", "2H/13 believe", (9, 9), 17),
    ("snowball", f"3H/5 believe, {PASS}, 4H/5 believe", (9, 9), 15),
    ("sticky-fingers", "KH/5 call", (8, 9), 13),
    ("mousetrap", "5H/5 call", (9, 7), 0),
    ("tin-halo", f"5H/5 believe, {PASS}, 6H/6 believe", (9, 9), 10),
    ("tin-halo", f"2H/5 believe, {PASS}, 6H/6 believe", (9, 9), 2),
    ("bleeding-heart", "5H/5 call", (10, 8), 0),
    ("bleeding-heart", "5S/5 call", (9, 8), 0),
    ("clean-gloves", "QH/12 believe", (9, 9), 12),
    ("false-moustache", "3H/3", (9, 8), 0),
    ("crocodile-tears", f"2H/5 call, {PASS}, 6H/6 call", (8, 6), 0),
    ("crocodile-tears", "6H/6 call", (9, 8), 0),
    ("collection-plate", "6H/6 believe", (9, 9), 3),
    ("bailiffs-hook", "5H/5 believe, AC/2 believe, 6H/6 believe, KC/2 call", (9, 8), 14),
    ("royal-pardon", "5H/5 believe, 9C/9 call, 6H/6 believe, TC/10 call", (8, 9), 0),
    ("evidence-bag", "5H/5 believe, KC/2 call", (9, 8), 20),
    ("thumbscrew", "5H/5 believe, KC/2 call", (9, 7), 0),
    ("hourglass", "5H/5 believe, KC/2 call", (9, 8), 0),
    ("hourglass", f"{THREE_BELIEVED}, 8H/8 believe, KC/2 call", (9, 7), 0),
    ("hourglass", f"{THREE_BELIEVED}, 8H/8 believe, KC/13 call", (9, 9), 0),
    ("pet-leech", "5H/5 believe, KC/2 call, 6H/6 believe, QC/2 call", (10, 7), 0),
    ("smudged-ink", f"6H/5 call, {PASS}, 7H/6 call", (8, 8), 0),
    ("jesters-cap", f"2H/9 call, {PASS}, 3H/9 call", (9, 7), 0),
    ("black-cat", "KC/2 call", (9, 8), 13),
    ("silver-tongue", "charm:silver-tongue AH/2", (9, 9), 14),
    ("alibi", f"6H/5 call, {PASS}, 7H/6 call", (8, 9), 0),
    ("double-edged-dagger", f"6H/5 call, {PASS}, 7H/7 call", (7, 7), 0),
    ("blood-pact", "charm:blood-pact 5H/5 believe", (8, 8), 0),
    ("doubling-die", "5H/5 believe, KC/2 charm:doubling-die call", (9, 7), 0),
    ("crown-of-nettles", "6H/5 call", (8, 9), 6),
    ("lucky-seven", "7H/7 call", (9, 6), 0),
    ("lucky-seven", "6H/7 believe", (9, 9), 18),
    ("raise", "trick:raise 7H/7 call", (9, 7), 0),
    ("pocket-watch", "trick:pocket-watch AH/2", (9, 9), 14),
    ("red-rag", "trick:red-rag 2H/2", (9, 8), 0),
    ("brick", "trick:brick 2H/2 believe", (9, 9), 12),
    ("grog", "trick:grog 2H/2 believe", (11, 9), 0),
    (
        "penknife",
        "5H/5 believe, AC/2 believe, trick:penknife 6H/6 believe, KC/2 believe",
        (9, 9),
        0,
    ),
    ("wagging-finger", "5H/5 believe, AC/2 believe, 6H/6 call, KC/2 believe", (9, 8), 0),
    # Combinations.
    ("jewellers-loupe stilts", "2D/9 believe", (9, 8), 0),
    ("jesters-cap stilts", f"2H/9 believe, {PASS}, 3H/9 call", (9, 8), 14),
    ("jesters-cap false-moustache mousetrap", "2H/3", (9, 7), 0),
    ("clean-gloves jewellers-loupe", "QD/12 believe", (9, 8), 0),
    ("black-cat lucky-seven", "KS/7 call", (9, 5), 0),
    ("sticky-fingers alibi", "AH/5 call", (9, 9), 14),
    ("sticky-fingers crown-of-nettles", "KH/5 call", (8, 9), 19),
    ("alibi crocodile-tears", f"2H/5 call, {PASS}, 6H/6 call", (9, 6), 0),
    (
        "evidence-bag bailiffs-hook",
        "5H/5 believe, AC/2 believe, 6H/6 believe, KC/2 call",
        (9, 7),
        0,
    ),
    (
        "collection-plate bulk-order",
        f"5H/5 believe, {PASS}, AH/2 believe, {PASS2}, 6H/2 believe",
        (9, 6),
        0,
    ),
    ("blood-pact false-bottom", "charm:blood-pact AH/5 believe", (8, 8), 30),
    ("silver-tongue jewellers-loupe", "charm:silver-tongue AD/2", (9, 8), 0),
    ("double-edged-dagger mousetrap", "5H/5 call", (9, 5), 0),
    ("double-edged-dagger royal-pardon", "5H/5 believe, 9C/9 call", (9, 9), 0),
    ("forged-label lucky-seven", "2H/7 believe", (9, 8), 0),
    ("smudged-ink bleeding-heart", "6H/5 call", (10, 8), 0),
]


def own_view(match, kind):
    return next(view for view in match.view(0).effects if type(view).__name__ == kind)


@pytest.mark.parametrize(("own", "plays", "hp", "sack"), CASES)
def test_what_it_does(own, plays, hp, sack):
    match = scripted(own, plays)
    assert (match.view(0).hp, own_view(match, "SackView").total) == (hp, sack)


@pytest.mark.parametrize("held", HELD.values(), ids=HELD)
def test_its_sentence_names_every_number_of_its_rule(held):
    assert "{" not in held.words
    named = set(held.label.values.values())
    for rule in held.rules:
        for key, value in rule.keys.items():
            in_words = key in ("times_a_duel", "face_up", "beliefs_in_a_row") and value == 1
            if type(value) is int and not in_words:
                assert value in named or held.label.values.get(key) or key == "claim_at_most"


def test_last_candle_and_rabbits_foot_wait_for_the_last_hearts():
    assert scripted("last-candle", "5H/5 call", hp=(7, 9)).view(0).hp == (7, 8)
    assert scripted("last-candle", "5H/5 call", hp=(6, 9)).view(0).hp == (6, 7)
    match = scripted("rabbits-foot", f"2H/5 call, {PASS}, 3H/5 call, {PASS2}, 4H/5 call", hp=(2, 9))
    assert [hit.hp for hit in only(match.events(0), events.KingHit)] == [1, 0]


def test_the_killing_call_still_heals_and_pays():
    match = scripted("pet-leech wanted-poster", "5H/5 believe, KC/2 call", hp=(9, 1))
    assert (match.view(0).hp, own_view(match, "CharmsView").coins) == ((10, 0), 39)


def test_libel_pays_for_a_doubted_truth():
    assert own_view(scripted("libel-suit", "KH/13 call"), "CharmsView").coins == 39


def test_charms_fire_in_the_order_of_the_sum_whichever_is_held_first():
    for own in ("jewellers-loupe stilts", "stilts jewellers-loupe"):
        [believed] = only(scripted(own, "2D/9 believe").events(0), events.ClaimBelieved)
        assert [getattr(aside, "id", "sack") for aside in believed.asides] == [
            *("stilts", "jewellers-loupe", "sack")
        ]


def test_a_spill_shows_whatever_filled_the_sack():
    match = scripted(
        "bailiffs-hook brick", "trick:brick 5H/5 believe, AC/2 believe, 6H/6 believe, KC/2 call"
    )
    assert only(match.events(1), LieShown) == [
        LieShown(0, None, None, 12, seen=False, charm="brick"),
        LieShown(1, 2, "AC", 14, seen=True),
    ]


@pytest.mark.parametrize(
    ("own", "plays", "seen"),
    [
        ("bloodhound", "5H/5 believe, 2S/12", charm.SuitSeen("S")),
        ("spyglass", "5H/5 believe, 2S/3 trick:spyglass", charm.SuitSeen("S")),
        ("shaving-mirror", "5H/5 believe, 2S/3 trick:shaving-mirror", charm.CardSeen("2S")),
    ],
)
def test_a_peek_reaches_its_owner_alone_and_outlasts_a_resume(own, plays, seen):
    match = scripted(own, plays)
    assert only(match.events(0), charm.CharmFired)[-1].asides == (seen,)
    assert only(match.events(1), charm.CharmFired)[-1].asides == ()
    assert own_view(match, "CharmsView").seen == (seen,)


@pytest.mark.parametrize(("own", "use"), [("customs-probe", ""), ("rummage", "trick:rummage")])
def test_looking_into_the_rivals_sack(own, use):
    [seen] = own_view(scripted(own, f"5H/5 believe, AC/2 believe {use}"), "CharmsView").seen
    assert (seen.total, seen.goods[0].card) == (14, "AC")


def test_hands_of_other_sizes():
    assert Match(charmed("wide-sleeves tight-cuffs", starter=0), 1).view(0).cards == (9, 2)


def test_the_highest_card_lies_face_up_and_is_known_when_played():
    match = Match(charmed("keyhole", starter=1), seed=2)
    [shown] = own_view(match, "CharmsView").face_up[1]
    assert shown == max(match.view(1).hand, key=lambda card: ("23456789TJQKA".find(card[0]), card))
    assert charm.FaceUpPlaced(1, shown) in play(match, shown)
    assert own_view(match, "CharmsView").face_up[1][0] in match.view(1).hand


def test_changing_the_claim():
    match = Match(charmed("forked-tongue wet-ink", starter=0), seed=1)
    second = own_view(match, "CharmsView").second_claim
    assert second != match.view(0).claim
    play(match, "charm:forked-tongue")
    assert match.view(1).claim == second
    assert "charm:forked-tongue" not in asked(match).options
    play(match, "trick:wet-ink")
    rank = asked(match).options[0]
    play(match, rank)
    assert match.view(1).claim == int(rank)


@pytest.mark.parametrize("option", ["trick:sleight", "charm:trapdoor"])
def test_swapping_cards(option):
    match = Match(charmed("sleight trapdoor", starter=0), seed=1)
    thrown = match.view(0).hand[:2]
    play(match, option)
    match.play(asked(match).answer(*thrown))
    assert (len(match.view(0).hand), match.view(0).discard) == (6, 2)
    assert not set(thrown) & set(match.view(0).hand)
    assert only(match.events(1), charm.CardsSwapped) == [charm.CardsSwapped(0, 2, 2)]


@pytest.mark.parametrize(
    ("own", "rival", "plays"),
    [
        ("gauntlet", "", "5H/5 call, 9C/9 call"),
        ("trial-by-combat", "", "5H/5 believe, 9C/9 call"),
        ("", "goblin-king", f"5H/5 believe, {PASS}, 6H/6 believe, {PASS2}, 7H/7 believe"),
    ],
)
def test_starting_a_side_match(own, rival, plays):
    assert scripted(own, plays, rival).view(0).side_match is not None


def test_the_laws():
    assert scripted("", "QH/12", "steve").view(0).hp == (9, 8)
    assert scripted("", f"5H/5 believe, {PASS}, 2H/6 call, TC/10 call", "greg").view(0).hp == (4, 9)
    assert len(own_view(Match(charmed("", "mike"), 1), "CharmsView").face_up[0]) == 2
    assert scripted("", f"5H/5 believe, {PASS}", "harold").view(1).effects[1].total == 5


def test_the_judge_seals_a_charm_and_what_it_had_changed_changes_back():
    match = scripted("moth-eaten-sack mousetrap", f"2H/5 call, {PASS}, 5H/5 call", "judge")
    assert [held.spent for held in own_view(match, "CharmsView").held[0]] == [True, False]
    assert (own_view(match, "SackView").limit, match.view(0).hp) == (21, (8, 7))
