"""A personality at the table."""

from msgspec import Struct

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.duel import offers
from goblin_bluff.ai.duel.charm_evaluator import CharmEvaluator, Priorities
from goblin_bluff.ai.duel.charm_reader import CharmReader
from goblin_bluff.ai.duel.evaluator import Evaluator
from goblin_bluff.ai.duel.placing import choose_card, choose_to_smuggle
from goblin_bluff.ai.duel.reader import Reader, Reading
from goblin_bluff.ai.duel.risk import threshold, threshold_with_sacks
from goblin_bluff.ai.duel.sack_reader import SackReader
from goblin_bluff.cards import RANK_OF, RESET, Card
from goblin_bluff.content import Personality
from goblin_bluff.duel import BELIEVE, CALL, JUDGE, PLACE
from goblin_bluff.duel.effects.charms.effect import NEW_CLAIM, SWAP_CARDS
from goblin_bluff.duel.effects.charms.events import CharmsShown
from goblin_bluff.duel.effects.sack import SackOpened
from goblin_bluff.duel.events import HandDealt
from goblin_bluff.game import Decision, Event, Move


class Judgement(Struct, frozen=True):
    """What a duellist believed of a claim, and what he needed to call it."""

    reading: Reading
    needed: float
    play: int = 0
    """The number of plays before this one."""

    @property
    def calls(self) -> bool:
        return self.reading.lie > self.needed


class Duellist(Bot):
    """Every personality is this one bot, with other settings."""

    def __init__(
        self, seat: int, seed: int, personality: Personality, priorities: Priorities | None = None
    ) -> None:
        """``priorities`` count only in a duel with charms."""
        super().__init__(seat, seed)
        self.personality = personality
        self.reader = Reader(seat, personality.memory, personality.insight)
        self.evaluator: Evaluator | None = None
        """Set at the deal, if there are sacks."""
        self._priorities = priorities or Priorities()
        self._before_the_deal: list[Event] | None = []

    def observe(self, event: Event) -> None:
        if self._before_the_deal is not None:
            if isinstance(event, HandDealt):
                self._suit_the_rules(self._before_the_deal)
                self._before_the_deal = None
            else:
                self._before_the_deal.append(event)
        self.reader.observe(event)

    def decide(self, decision: Decision) -> Move:
        if isinstance(self.evaluator, CharmEvaluator) and (
            picks := self._use(self.evaluator, decision)
        ):
            return decision.answer(*picks)
        if decision.kind == PLACE:
            return decision.answer(self._card(decision))
        return decision.answer(CALL if self._judge(decision).calls else BELIEVE)

    def explain(self, decision: Decision) -> Judgement | None:
        return self._judge(decision) if decision.kind == JUDGE else None

    def _suit_the_rules(self, rules: list[Event]) -> None:
        kinds, settings = set(map(type, rules)), (self.personality.memory, self.personality.insight)
        if CharmsShown in kinds:
            self.reader = CharmReader(self.seat, *settings)
            self.evaluator = CharmEvaluator(self.reader, self._priorities)
        elif SackOpened in kinds:
            self.reader = SackReader(self.seat, *settings)
            self.evaluator = Evaluator(self.reader)
        else:
            return
        for event in rules:
            self.reader.observe(event)
        self.evaluator.warm_up()

    def _use(self, evaluator: CharmEvaluator, decision: Decision) -> list[str]:
        """A trick or a charm to use now, or the answer to what one asks; often nothing."""
        if decision.kind == NEW_CLAIM:
            return [str(offers.claim_to_make(evaluator))]
        if decision.kind == SWAP_CARDS:
            return offers.cards_to_swap(evaluator, decision.most)
        held = {each.option for each in evaluator.reader.forecaster.held[self.seat]}
        on_offer = [option for option in decision.options if option in held]
        choose = offers.before_placing if decision.kind == PLACE else offers.before_answering
        offer = choose(evaluator, on_offer) if on_offer else None
        return [offer] if offer else []

    def _card(self, decision: Decision) -> Card:
        if self.evaluator is None:
            return choose_card(self.personality, self.reader, self.luck(decision))
        return choose_to_smuggle(self.personality, self.evaluator, self.luck(decision))

    def _judge(self, decision: Decision) -> Judgement:
        """His reasons for the answer that :meth:`decide` gives to a claim."""
        reading, risk, luck = self.reader.read(), self.personality.risk, self.luck(decision)
        if self.evaluator is None:
            needed = threshold(risk, self.reader, reading, luck)
        else:
            fair = self.evaluator.answers().needed
            needed = threshold_with_sacks(risk, self.reader, reading, fair, luck)
        return Judgement(reading, needed, self.reader.sight.plays)


class HonestDuellist(Duellist):
    """Plays as his personality does, but never lies by choice."""

    def _card(self, decision: Decision) -> Card:
        card, sight = super()._card(decision), self.reader.sight
        truths = [held for held in sight.hand if RANK_OF.get(held) == sight.claim]
        return truths[0] if truths and card not in (RESET, *truths) else card
