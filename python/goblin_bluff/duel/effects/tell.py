"""A tell: one of a King's fidgets comes more often with his lies than with his truths."""

from typing import Annotated, ClassVar, Final

from msgspec import Meta

from goblin_bluff.duel.effect import Board, Effect, EffectSpec
from goblin_bluff.duel.play import Play
from goblin_bluff.game import Event

FIDGETS: Final = 3
Percent = Annotated[int, Meta(ge=0, le=100)]


class Fidgeted(Event, frozen=True):
    """``seat`` makes one of his fidgets, numbered from 0. One comes with every card he places."""

    SECONDS: ClassVar[float] = 0.6
    TELLING: ClassVar[str] = "{seat} makes fidget {fidget}."
    seat: int
    fidget: int


class Tell(Effect):
    NAME = "tell"

    class Settings(Effect.Settings, frozen=True):
        fidget: Annotated[int, Meta(ge=0, lt=FIDGETS)]
        with_lies: Percent = 60
        with_truths: Percent = 20

    def __init__(self, board: Board, spec: EffectSpec) -> None:
        super().__init__(board, spec)
        self._tell: Tell.Settings = self.settings_in(spec)

    def on_placement(self, play: Play) -> None:
        if play.seat != self.seat:
            return
        tell, chance = self._tell, self.board.chance
        # Both are always rolled, so that the luck which follows does not depend on the card.
        shows = chance.below(100) < (tell.with_lies if play.lie else tell.with_truths)
        another = (tell.fidget + 1 + chance.below(FIDGETS - 1)) % FIDGETS
        play.notes.append(Fidgeted(play.seat, tell.fidget if shows else another))
        self.board.announce(play.notes[-1])
