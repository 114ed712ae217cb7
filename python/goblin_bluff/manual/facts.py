"""Every figure and name that the manual quotes."""

from collections.abc import Callable
from math import comb
from typing import Final

from msgspec.structs import asdict

from goblin_bluff.bluff import rules as bluff
from goblin_bluff.bluff.game import MOST_PLAYED
from goblin_bluff.cards import COPIES, RANK_NAMES, RANKS, SUITS
from goblin_bluff.content import Entry, Library, Modifier, Personality, Ruleset
from goblin_bluff.duel.effects.grudge import GRUDGE_CALLS
from goblin_bluff.duel.effects.square import SQUARE
from goblin_bluff.duel.effects.tell import Tell
from goblin_bluff.duel.play import SIDE_MATCH_DAMAGE
from goblin_bluff.duel.rules import MAX_PLAYS
from goblin_bluff.long_con import Book
from goblin_bluff.side_matches import DEFAULT, side_matches
from goblin_bluff.side_matches.base import REPLAYS

Facts = dict[str, str | int]

USUAL_RULESET: Final = "classic"
"""The ruleset whose numbers stand in the running text."""


def _own_claims(ruleset: Ruleset) -> float:
    """The share of claims that copy a card in the claimant's hand."""
    rate = ruleset.own_claim_rate
    return 1 / ruleset.own_claim_one_in if rate is None else rate


def forced_lie_chance(ruleset: Ruleset, held: int) -> float:
    """The chance that a duel's first claim cannot be met, to a judge with ``held`` of its rank.

    The claim is itself evidence, since some claims are copied from the claimant's hand.
    """
    unseen, copies, drawn = ruleset.deck - ruleset.hand, len(SUITS) - held, ruleset.hand + 1
    own = _own_claims(ruleset)
    by_luck = (1 - own) * len(SUITS) / ruleset.deck
    if copies == 0:
        return 1.0
    lacks_it = comb(unseen - copies, drawn) / comb(unseen, drawn)
    return lacks_it * by_luck / (by_luck + own * copies / unseen)


def general_facts(library: Library) -> Facts:
    """What any passage may quote."""
    usual = library.get(Ruleset, USUAL_RULESET)
    smuggler = Library().get(Ruleset, "smuggler")  # A ruleset of the player's may have its id.
    timed = [kind for kind in side_matches().values() if kind.TIMED]
    return (
        _fields(usual)
        | _long_con()
        | {
            "ruleset": usual.name,
            "sack": smuggler.sack,
            "spill_damage": smuggler.spill_damage,
            "smuggler_own_claims": round(100 * _own_claims(smuggler)),
            "copies": len(SUITS),
            "max_plays": MAX_PLAYS,
            "square": SQUARE,
            "square_each": SQUARE // 2,
            "grudge_calls": GRUDGE_CALLS,
            "side_damage": SIDE_MATCH_DAMAGE,
            "side_count": len(side_matches()),
            "timed_count": len(timed),
            "side_default": side_matches()[DEFAULT].TITLE,
            "replays": REPLAYS,
            "least_seats": bluff.SEATS[0],
            "most_seats": bluff.SEATS[-1],
            "bluff_deck": bluff.BluffRules().dealt,
            "most_played": MOST_PLAYED,
            "set_aside": bluff.SET_ASIDE,
            "bluff_max_plays": bluff.MAX_PLAYS,
            **{RANK_NAMES[rank].lower(): rank for rank in RANKS},
        }
    )


def _long_con() -> Facts:
    book, tell = Book.of(Library()), Tell.Settings(fidget=0)
    return {
        "run_duels": sum(len(act.duels) for act in book.acts),
        "run_hearts": book.numbers.hearts,
        "charm_slots": book.numbers.charm_slots,
        "trick_slots": book.numbers.trick_slots,
        "tell_lies": tell.with_lies,
        "tell_truths": tell.with_truths,
    }


def _fields(entry: Entry) -> Facts:
    return {key: value for key, value in asdict(entry).items() if isinstance(value, str | int)}


def _entries(kind: type[Entry]) -> Callable[[Library], dict[str, Facts]]:
    return lambda library: {name: _fields(entry) for name, entry in library.all(kind).items()}


def _rulesets(library: Library) -> dict[str, Facts]:
    return {
        name: _fields(ruleset) | {"own_claims": round(100 * _own_claims(ruleset))}
        for name, ruleset in library.all(Ruleset).items()
    }


def _side_matches(_library: Library) -> dict[str, Facts]:
    return {name: {"name": kind.TITLE, "rule": kind.RULE} for name, kind in side_matches().items()}


def _odds(library: Library) -> dict[str, Facts]:
    usual = library.get(Ruleset, USUAL_RULESET)
    return {
        str(held): {
            "held": held,
            "cards": " ".join(COPIES[RANKS[-1]][:held]),
            "percent": round(100 * forced_lie_chance(usual, held)),
        }
        for held in range(len(SUITS) + 1)
    }


LISTS: Final[dict[str, Callable[[Library], dict[str, Facts]]]] = {
    "rulesets": _rulesets,
    "modifiers": _entries(Modifier),
    "kings": _entries(Personality),
    "side_matches": _side_matches,
    "odds": _odds,
}
"""What a passage's ``each`` may name: the facts of each item, by its id."""
