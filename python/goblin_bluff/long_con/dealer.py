"""Lays out what a run offers. Each roll depends on the seed and the step, never on earlier luck."""

from collections.abc import Iterable
from typing import Final, NamedTuple, TypeVar

from goblin_bluff.game.chance import Chance
from goblin_bluff.long_con.book import Book, Strength, Ware
from goblin_bluff.long_con.state import Bet, Door, DoorKind, Gift, Rival, State

T = TypeVar("T")

DUEL_DOORS: Final = 2
OTHER_DOORS: Final = 3
_STOPS: Final[tuple[DoorKind, ...]] = ("peddler", "bed", "side_match", "encounter")


class Step(NamedTuple):
    """One choice of doors. Duels and stops take turns."""

    act: int
    strength: Strength | None
    """Of the rivals; ``None`` at a stop."""
    boss: bool = False
    peddler: bool = False
    """Whether one of the doors is sure to be his."""

    @property
    def kind(self) -> str:
        return "boss" if self.boss else "duel" if self.strength else "stop"


def steps(book: Book) -> list[Step]:
    """The whole route. The Peddler waits before every boss, and after every one but the last."""
    route = []
    for act, each in enumerate(book.acts):
        for place, strength in enumerate(each.duels, 1):
            to_boss = len(each.duels) - place
            route += [Step(act, strength, boss=not to_boss), Step(act, None, peddler=to_boss <= 1)]
    return route[:-1]


class Dealer:
    def __init__(self, book: Book, state: State) -> None:
        self._book = book
        self._state = state

    def luck(self, purpose: str) -> Chance:
        return Chance(self.seed_of(purpose))

    def seed_of(self, purpose: str) -> str:
        return f"{self._state.seed}/{len(self._state.route)}/{purpose}"

    def doors(self, step: Step) -> tuple[Door, ...]:
        return self._stops(step) if step.strength is None else self._rivals(step, step.strength)

    def wares(self, kind: Ware, count: int, luck: Chance, build: str = "") -> list[Gift]:
        """Different ones, and no charm that is held or locked. ``build`` is only a preference."""
        barred = {*self._state.held["charm"], *self._book.locked} if kind == "charm" else ()
        wares = self._book.wares[kind]
        names = [name for name in _shuffled(wares, luck) if name not in barred]
        names.sort(key=lambda name: bool(build) and wares[name].build != build)
        return [Gift(kind, name) for name in names[:count]]

    def shelf(self, restocks: int) -> tuple[Gift, ...]:
        luck, sizes = self.luck(f"shelf/{restocks}"), self._book.numbers.shelf
        return *self._charms(sizes["charm"], luck), *self.wares("trick", sizes["trick"], luck)

    def bet(self, name: str) -> Bet:
        return Bet(name, self.luck("bet").choice(self._lesser_kings()))

    def _charms(self, count: int, luck: Chance) -> list[Gift]:
        """The first half are of the build that the player holds most of, so that builds grow."""
        builds = [self._book.wares["charm"][name].build for name in self._state.held["charm"]]
        kindred = self.wares("charm", count // 2, luck, max(builds, key=builds.count, default=""))
        return list(dict.fromkeys([*kindred, *self.wares("charm", count, luck)]))[:count]

    def _lesser_kings(self) -> list[str]:
        return [king for king in self._book.kings if king != self._book.last_boss]

    def _stops(self, step: Step) -> tuple[Door, ...]:
        book, luck = self._book, self.luck("doors")
        kinds = _shuffled(_STOPS, luck)
        if step.peddler and "peddler" not in kinds[:OTHER_DOORS]:
            kinds[luck.below(OTHER_DOORS)] = "peddler"
        met = {door.name for door in self._state.route}
        encounter = min(_shuffled(book.encounters, luck), key=met.__contains__)
        names = {"encounter": encounter, "side_match": luck.choice(book.numbers.bet_side_matches)}
        return tuple(Door(kind, names.get(kind, "")) for kind in kinds[:OTHER_DOORS])

    def _rivals(self, step: Step, strength: Strength) -> tuple[Door, ...]:
        luck, kings = self.luck("doors"), self._lesser_kings()
        # One order for the whole run, so that no King is the boss of two acts.
        order = _shuffled(kings, Chance(f"{self._state.seed}/bosses"))
        last_act = step.act == len(self._book.acts) - 1
        bosses = [self._book.last_boss] if last_act else order[DUEL_DOORS * step.act :][:DUEL_DOORS]
        met = [door.name for door in self._state.route[-4:] if door.rival]

        def staleness(king: str) -> tuple[bool, bool]:
            """No King is met twice running: not the last one, nor one who may be the next boss."""
            return king in met[-1:] or king in bosses, king in met

        kings = bosses if step.boss else sorted(_shuffled(kings, luck), key=staleness)
        prizes = self._prizes(step, luck)
        return tuple(
            Door("boss" if step.boss else "rival", king, self._rival(king, step, strength, prize))
            for king, prize in zip(kings, prizes, strict=False)
        )

    def _prizes(self, step: Step, luck: Chance) -> list[Gift | None]:
        """A boss gives a charm. A lesser rival gives a charm, a trick or twice the purse."""
        charms = self._charms(DUEL_DOORS, luck)
        if step == steps(self._book)[-1]:
            return [None] * DUEL_DOORS
        if step.boss:
            return [*charms]
        return _shuffled([charms[0], *self.wares("trick", 1, luck), None], luck)[:DUEL_DOORS]

    def _rival(self, king: str, step: Step, strength: Strength, prize: Gift | None) -> Rival:
        book, luck = self._book, self.luck(f"rival/{king}")

        def more(for_all: str, for_bosses: str | None = None) -> int:
            keys = [for_all, for_bosses] if step.boss and for_bosses else [for_all]
            return sum(book.hardship(self._state.difficulty, key) for key in keys)

        charms = min(
            strength.charms + more("rival_charms", "boss_charms"), book.numbers.charm_slots
        )
        tricks = min(strength.tricks + more("rival_tricks"), book.numbers.trick_slots)
        return Rival(
            king=king,
            hp=strength.hp + more("rival_hp", "boss_hp"),
            boss=step.boss,
            charms=tuple(_shuffled(book.kings[king].charms, luck)[:charms]),
            tricks=tuple(_shuffled(book.kings[king].tricks, luck)[:tricks]),
            purse=strength.purse * (1 if prize else 2),
            prize=prize,
        )


def _shuffled(items: Iterable[T], luck: Chance) -> list[T]:
    listed = list(items)
    luck.shuffle(listed)
    return listed
