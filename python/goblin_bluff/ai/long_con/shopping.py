"""What a shrewd player does between duels. He goes by the run's view and the printed rules."""

from collections.abc import Callable
from statistics import fmean
from typing import Final

from goblin_bluff.duel.effects.charms.held import Label
from goblin_bluff.long_con import Book, Option, RunView
from goblin_bluff.long_con.book import Change
from goblin_bluff.long_con.view import DoorView

Taste = Callable[[Label], bool]
"""Whether a player will take a charm or a trick at all."""

HEART: Final = 28.0
"""What a heart is worth, in coins."""
BARGAIN: Final = 2.0
"""What a charm is worth over a whole run, beside its price. Prices follow strength."""
KINSHIP: Final = 0.1
"""How much more it is worth for each charm of its build that is held."""
USUAL_CHARM: Final = 50
USUAL_TRICK: Final = 15


class Shopper:
    """Puts a worth in coins on each option of one view."""

    def __init__(self, book: Book, view: RunView, taste: Taste) -> None:
        self._book, self._view, self._taste = book, view, taste
        ahead = [step for step in view.route if step.door is None]
        self._ahead = len(ahead) / len(view.route)
        self._coin = min(sum(step.kind == "stop" for step in ahead) / 3, 1) * 0.8 + 0.05
        self._hurt = view.max_hearts - view.hearts

    def choose(self) -> str:
        open_options = [option for option in self._view.options if not option.refusal]
        return max(open_options, key=self._worth).id

    def _worth(self, option: Option) -> float:
        view, numbers, cost = self._view, self._book.numbers, option.price * self._coin
        if option.door:
            return self._door(option.door)
        match option.kind, option.item:
            case (("buy" | "take"), Label() as item):
                return self._ware(item) - cost
            case "swap", Label() as item if view.gift:
                return self._ware(view.gift) - self._ware(item) - 1
            case "sell", Label() as item:
                return self._upgrade(option.price) + cost - self._ware(item)
            case "heart", _:
                return HEART - cost
            case "restock", _:
                rich = view.coins - option.price > 1.5 * USUAL_CHARM
                return 1 if rich and self._taste(_any("charm")) else -1
            case "sleep", _:
                return HEART * min(numbers.bed_heals, self._hurt)
            case "search", _:
                return numbers.bed_coins * self._coin
            case "reply", item:
                return self._reply(option) - (self._ware(item) if item else 0)
            case "bet", _:
                return (self._gift("charm") - HEART) / 2 if option.id == "bet:heart" else -1
        return 0

    def _door(self, door: DoorView) -> float:
        view, numbers = self._view, self._book.numbers
        if rival := door.rival:
            prize = max(self._gain(rival.prize), 0) if rival.prize else 0
            armed = sum(self._price(label) for label in rival.holds)
            return prize + rival.purse * self._coin - armed / 4 - HEART * _MENACE.get(rival.king, 0)
        match door.kind:
            case "peddler":
                room = view.charm_slots - len(view.charms)
                charms = min(view.coins // USUAL_CHARM, room + 0.5)
                wares = charms * self._ware(_any("charm")) + min(view.coins, USUAL_TRICK)
                return max(wares, 0) + min(self._hurt, 1) * (HEART - numbers.heart_price)
            case "bed":
                return HEART * min(numbers.bed_heals, self._hurt)
            case "encounter":
                return HEART
        return 0

    def _reply(self, option: Option) -> float:
        """Its rule says all that it can lead to, so reading the outcomes gives nothing away."""
        assert self._view.door is not None
        replies = self._book.encounters[self._view.door.id].replies
        reply = replies[int(option.id.split(":")[1])]
        return fmean(map(self._change, reply.outcomes)) - reply.cost * self._coin

    def _change(self, change: Change) -> float:
        hearts = min(change.hearts, self._hurt + change.max_hearts) + change.max_hearts / 2
        gift = self._gift(change.gift, change.build) if change.gift else 0
        return HEART * hearts + change.coins * self._coin + gift

    def _gift(self, kind: str, build: str = "") -> float:
        return max(self._gain(_any(kind, build)), 0)

    def _gain(self, ware: Label) -> float:
        """Its worth, less that of whatever would have to make room for it."""
        view, charm = self._view, ware.kind == "charm"
        held, slots = (view.charms, view.charm_slots) if charm else (view.tricks, view.trick_slots)
        return self._ware(ware) - (min(map(self._ware, held)) if len(held) >= slots else 0)

    def _upgrade(self, refund: int) -> float:
        """The best charm that selling one would make room for, less its price."""
        view = self._view
        return max(
            (
                self._ware(option.item) - option.price * self._coin
                for option in view.options
                if option.kind == "buy" and option.item and option.item.kind == "charm"
                if len(view.charms) >= view.charm_slots and option.price <= view.coins + refund
            ),
            default=-refund,
        )

    def _ware(self, ware: Label) -> float:
        if not self._taste(ware):
            return -1
        if ware.kind == "trick":
            return self._price(ware)
        kin = sum(other.build == ware.build and other != ware for other in self._view.charms)
        return self._price(ware) * (1 + KINSHIP * kin) * BARGAIN * (0.3 + 0.7 * self._ahead)

    def _price(self, ware: Label) -> int:
        if ware.kind != "law" and ware.id:
            return self._book.wares[ware.kind][ware.id].price
        return USUAL_TRICK if ware.kind == "trick" else USUAL_CHARM


_MENACE: Final = {"harold": -0.5, "steve": -0.5, "goblin-king": 0.2, "greg": 0.3}
"""The hearts that a duel with each King costs, beyond the usual."""


def _any(kind: str, build: str = "") -> Label:
    """A charm or a trick that has yet to be seen."""
    return Label("charm" if kind == "charm" else "trick", "", "", "", {}, build)
