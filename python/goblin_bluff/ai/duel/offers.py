"""When to use a trick, or a charm that has to be picked."""

from collections.abc import Iterable, Sequence
from typing import Final

from goblin_bluff.ai.duel.charm_evaluator import CharmEvaluator
from goblin_bluff.ai.duel.evaluator import Option
from goblin_bluff.cards import RANK_OF, RESET, SUITS, Card, Rank
from goblin_bluff.duel.effects.charms import Rule

WORTHWHILE: Final = 0.02
"""The hearts by which an offer must beat doing without it."""


def before_placing(evaluator: CharmEvaluator, offers: Sequence[str]) -> str | None:
    """The best of ``offers``, if one is worth taking."""
    sight, forecaster = evaluator.reader.sight, evaluator.reader.forecaster
    plain = evaluator.options()
    best = max(map(_worth, plain))
    kinds = ([option for option in plain if option.lie == lie] for lie in (False, True))
    cards = [max(kind, key=_worth).card for kind in kinds if kind]

    def gain(offer: str) -> float:
        rule = forecaster.rule_of(offer)
        if rule.redraw:
            poor = not sight.held(sight.claim) or len(cards_to_swap(evaluator)) > rule.redraw + 1
            return 2 * WORTHWHILE * poor
        if rule.second_claim or rule.swap_claim:
            claim = forecaster.second_claim if rule.second_claim else claim_to_make(evaluator)
            return max(map(_worth, evaluator.options(claim=claim, using=offer))) - best
        return max(map(_worth, evaluator.options(cards, using=offer))) - best

    return _best((gain(offer), offer) for offer in _timely(evaluator, offers))


def before_answering(evaluator: CharmEvaluator, offers: Sequence[str]) -> str | None:
    """The same, of the rival's claim."""
    reader = evaluator.reader
    lie, plain = reader.read().lie, evaluator.answers()

    def gain(offer: str) -> float:
        rule, answers = reader.forecaster.rule_of(offer), evaluator.answers(offer)
        if rule.see_sack:
            return 2 * WORTHWHILE * (reader.sight.quiet[1 - reader.sight.seat] > 1)
        cases = [(lie, 1 - lie)]
        if rule.see_card:
            cases = [(lie, 0), (0, 1 - lie)]
        elif rule.see_suit and not reader.suit:
            cases = [reader.chances_of_suit(lie, suit) for suit in SUITS]
        return sum(answers.best(*case) for case in cases) - plain.best(lie, 1 - lie)

    return _best((gain(offer), offer) for offer in _timely(evaluator, offers))


def claim_to_make(evaluator: CharmEvaluator) -> Rank:
    """Of the other ranks, one that is in hand and is the most likely to be called."""
    sight, calls = evaluator.reader.sight, evaluator.reader.call_chances()
    others = (rank for rank in sight.ranks if rank != sight.claim)
    return max(others, key=lambda rank: (sight.held(rank) > 0, calls[rank]))


def cards_to_swap(evaluator: CharmEvaluator, most: int | None = None) -> list[Card]:
    """The lies that would add least to the sack, and at least one card."""
    sight, gains = evaluator.reader.sight, evaluator.reader.gains(evaluator.reader.sight.seat)

    def use(card: Card) -> float:
        true = RANK_OF[card] == sight.claim
        return max(gains) * true + gains[RANK_OF[card] - sight.ranks.start]

    first, *rest = sorted((card for card in sight.hand if card != RESET), key=use)[:most]
    return [first, *(card for card in rest if use(card) <= sum(gains) / len(gains))]


def _worth(option: Option) -> float:
    return option.worth


def _timely(evaluator: CharmEvaluator, offers: Sequence[str]) -> Iterable[str]:
    """All but healing that would be partly wasted, while there is time to wait."""
    forecaster = evaluator.reader.forecaster
    king = forecaster.board.kings[forecaster.seat]

    def wasted(rule: Rule) -> bool:
        return king.hp > 1 and king.hp + (rule.heal or 0) > king.max_hp

    return (offer for offer in offers if not wasted(forecaster.rule_of(offer)))


def _best(gains: Iterable[tuple[float, str]]) -> str | None:
    gain, offer = max(gains, default=(0, None))
    return offer if gain > WORTHWHILE else None
