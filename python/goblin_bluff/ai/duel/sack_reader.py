"""Reads the other King in a duel with sacks."""

from collections.abc import Sequence
from copy import copy
from typing import Final

from goblin_bluff.ai.duel.calling import WITH_SACKS, Calling, Situation
from goblin_bluff.ai.duel.reader import Reader, Reading
from goblin_bluff.ai.duel.smuggling import AFTER_A_CALL, AFTER_A_SPILL, Smuggling
from goblin_bluff.cards import RANK_OF, Rank
from goblin_bluff.content.personality import Insight
from goblin_bluff.duel import events
from goblin_bluff.duel.effects.sack import Goods, LieShown, SackSpilled
from goblin_bluff.game import Event

FICKLENESS: Final = 0.03
"""The least chance, each turn, that he changes his way of calling."""
_EXPOSED: Final = (0.2, 0.45)
"""Shares of this seat's plays, shown to be lies, that may alarm him a little and a lot."""


class SackReader(Reader):
    """A spill tells what every believed play since the last one was: the rest were true.

    So the reader goes back to where it stood then, and hears those plays again with their cards
    known. That way a spill teaches exactly what calling each of them would have.
    """

    smuggling: Smuggling

    def __init__(self, seat: int, memory: float, insight: Insight) -> None:
        super().__init__(seat, memory, insight)
        self._since: list[Event] = []
        self._spilling: list[LieShown] = []
        self._still_to_spill = 0
        self._hindsight: list[Rank] = []
        """While hearing again, the real rank of each believed play to come, the last first."""

    def observe(self, event: Event) -> None:
        self._since.append(event)
        self._hear(event)
        match event:
            case events.HandDealt(seat=1) | events.ResetPlayed():
                self._mark()
            case SackSpilled() if event.seat != self._seat:
                self._spilling, self._still_to_spill = [], event.count
            case LieShown() if self._still_to_spill:
                self._spilling.append(event)
                self._still_to_spill -= 1
                if not self._still_to_spill:
                    self._hear_again(self._spilling)

    def read(self) -> Reading:
        claim, suspicion = self.sight.claim, self.smuggling.suspicion
        lacks = min(max(self._belief.lacks(self._row(claim)), 0.0), 1.0)
        known = self.sight.known(claim)
        return Reading(suspicion.lie, lacks, suspicion.bluff, self.smuggling.rhythm, known)

    def gains(self, seat: int) -> tuple[int, ...]:
        """What a believed lie with each rank adds to the sack of ``seat``."""
        return tuple(self.sight.ranks)

    def truth_gain(self, seat: int) -> float:
        """What a believed truth adds to it."""
        return 0

    def _hear(self, event: Event) -> None:
        """Take in an event, for the first time or again."""
        super().observe(event)

    def _mark(self) -> None:
        """His sack is empty, so this is where the next spill will send the reader back to."""
        self._since = []
        self._marked = (
            copy(self.sight),
            copy(self._belief),
            copy(self.smuggling),
            copy(self.calling),
        )

    def _hear_again(self, goods: Sequence[Goods | LieShown]) -> None:
        claimed = {(e.seat, e.rank) for e in self._since if isinstance(e, events.CardPlaced)}
        lies = [lie for lie in goods if lie.seat != self._seat and (lie.seat, lie.rank) in claimed]
        claim, claims = self._marked[0].claim, []
        for event in self._since:
            if isinstance(event, events.CardPlaced):
                claim = event.rank
            elif isinstance(event, events.ClaimBelieved) and event.seat == self._seat:
                claims.append(claim)
        for claim in reversed(claims):
            card = lies.pop().card if lies and lies[-1].rank == claim else None
            self._hindsight.append(RANK_OF[card] if card else claim)
        self.sight, self._belief, self.smuggling, self.calling = self._marked
        for event in self._since:
            self._hear(event)
        self.smuggling.sack_holds(0)
        self.smuggling.may_lie_low(AFTER_A_SPILL)
        self._mark()

    def _start_afresh(self) -> None:
        super()._start_afresh()
        rival = 1 - self._seat
        limit = self.sight.sacks[rival].limit
        self.smuggling = Smuggling(limit, self.gains(rival), self._insight, self._memory)
        self.calling = Calling(WITH_SACKS, max(FICKLENESS, 1 - self._memory))

    def _hear_own_claim(self) -> None:
        sight = self.sight
        exposed = sight.lies_shown[self._seat] / (sight.turns + 1)
        pressure = min(sight.quiet[self._seat] // 2, 2)
        self.calling.situation = Situation(pressure, sum(exposed > s for s in _EXPOSED))

    def _hear_placing(self) -> None:
        self.smuggling.he_plays(self._belief.holds(), self._row(self.sight.claim))

    def _hear_answer(self, called: bool) -> None:
        """Every King learns how often he is called, since that decides whether a lie pays."""
        claim = self.sight.claim
        row, revealed = self._row(claim), self.sight.revealed[claim]
        likelihood = self.calling.update(self._belief.table[row], revealed, called)
        if self._insight.calls:
            self._belief.weigh(row, likelihood)

    def _see_play(self, shown: Rank | None) -> None:
        smuggling, claim = self.smuggling, self._row(self.sight.claim)
        believed, bluff, picks = shown is None, smuggling.suspicion.bluff, smuggling.thrown
        if believed and self._hindsight:
            shown = self._hindsight.pop()
        if shown is None:
            rival = 1 - self._seat
            smuggling.it_passes_unseen(self.truth_gain(rival) / self.sight.sacks[rival].limit)
            self._belief.he_is_believed(claim, bluff, picks)
            return
        row = self._row(shown)
        if row == claim:
            smuggling.it_was_true()
        else:
            smuggling.it_was_a_lie(row, believed=believed)
        if not believed:
            smuggling.may_lie_low(AFTER_A_CALL)
        self._belief.he_is_shown(claim, row, bluff, picks)
