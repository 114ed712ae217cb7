"""What can be done at each place between matches. An option and its action stand side by side."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import asdict, replace

from goblin_bluff.long_con import state as at
from goblin_bluff.long_con.book import Book, Change, Reply
from goblin_bluff.long_con.dealer import Dealer, steps
from goblin_bluff.long_con.state import Door, Gift, Place, State
from goblin_bluff.long_con.view import Option, Refusal, Values, door_view, label

Choice = tuple[Option, Callable[[], Place]]
"""An option, and the action that takes it and returns where the player then is."""


class Places:
    def __init__(self, book: Book, state: State) -> None:
        self._book, self._numbers, self._state = book, book.numbers, state
        self.dealer = Dealer(book, state)

    def choices(self) -> Iterator[Choice]:
        match place := self._state.place:
            case at.Doors(doors):
                for number, door in enumerate(doors):
                    option = Option(f"door:{number}", "door", door=door_view(self._book, door))
                    yield option, partial(self._enter, door)
            case at.Peddler():
                yield from self._at_peddler(place)
            case at.Bed():
                yield from self._at_bed()
            case at.Encounter():
                yield from self._at_encounter(place)
            case at.Bet():
                yield from self._at_bet(place)
            case at.Payout():
                yield Option("go_on", "go_on", "Go On"), partial(self._after_payout, place)
            case at.Aftermath():
                yield from self._at_aftermath(place)

    def onward(self) -> Place:
        """The next doors, or the end of a run that has none left."""
        ahead = steps(self._book)[len(self._state.route) :]
        if ahead:
            return at.Doors(self.dealer.doors(ahead[0]))
        self._state.count("runs_won")
        return at.Ended(won=True)

    def undergo(self, change: Change) -> at.Aftermath:
        gifts = []
        if change.gift:
            gifts = self.dealer.wares(change.gift, 1, self.dealer.luck("gift"), change.build)
        self._state.gain(coins=change.coins, hearts=change.hearts, max_hearts=change.max_hearts)
        return at.Aftermath(change, *gifts)

    def _enter(self, door: Door) -> Place:
        self._state.route.append(door)
        if door.rival:
            return at.Duel(door.rival)
        match door.kind:
            case "peddler":
                return at.Peddler(self.dealer.shelf(restocks=0))
            case "side_match":
                return self.dealer.bet(door.name)
            case "encounter":
                return at.Encounter(door.name)
        return at.Bed()

    def _leave(self, words: str) -> Choice:
        return Option("go_on", "go_on", words), self.onward

    def _at_peddler(self, stall: at.Peddler) -> Iterator[Choice]:
        state, numbers = self._state, self._numbers
        for place, gift in enumerate(stall.shelf):
            if gift is not None:
                price = self._marked_up(self._book.wares[gift.kind][gift.id].price)
                refusal = self._lacks(price) or self._no_room(gift)
                buy = Option(f"buy:{place}", "buy", "Buy", price=price, refusal=refusal)
                shelf = (*stall.shelf[:place], None, *stall.shelf[place + 1 :])
                after = replace(stall, shelf=shelf)
                item = label(self._book, gift)
                yield replace(buy, item=item), partial(self._trade, after, -price, take=gift)
        price = self._marked_up(numbers.heart_price + numbers.heart_rise * stall.hearts_sold)
        refusal, rule = self._lacks(price) or self._unhurt(), "Heal 1. The next costs more."
        heart = Option("heart", "heart", "A Heart", rule, price=price, refusal=refusal)
        after = replace(stall, hearts_sold=stall.hearts_sold + 1)
        yield heart, partial(self._trade, after, -price, hearts=1)
        price = numbers.restock_price + numbers.restock_rise * stall.restocks
        rule = "New charms and tricks. It costs more each time."
        restock = Option("restock", "restock", "Restock", rule, {}, self._lacks(price), price)
        yield restock, partial(self._restock, stall, price)
        for gift in (Gift("charm", name) for name in state.held["charm"]):
            price = self._book.wares["charm"][gift.id].price * numbers.resale_percent // 100
            sell = Option(f"sell:{gift.id}", "sell", "Sell", price=price)
            item = label(self._book, gift)
            yield replace(sell, item=item), partial(self._trade, stall, price, give=gift)
        yield self._leave("Leave")

    def _restock(self, stall: at.Peddler, price: int) -> Place:
        restocks = stall.restocks + 1
        after = replace(stall, shelf=self.dealer.shelf(restocks), restocks=restocks)
        return self._trade(after, -price)

    def _at_bed(self) -> Iterator[Choice]:
        hearts, coins = self._numbers.bed_heals, self._numbers.bed_coins
        slept = Change("You dream that you are honest, and wake up relieved.", hearts=hearts)
        sleep = Option("sleep", "sleep", "Sleep", "Heal {hearts}.", {"hearts": hearts})
        yield replace(sleep, refusal=self._unhurt()), partial(self.undergo, slept)
        found = Change("Somebody did not trust the bank.", coins=coins)
        search = Option("search", "search", "Search It", "Gain {coins} coins.", {"coins": coins})
        yield search, partial(self.undergo, found)

    def _at_encounter(self, place: at.Encounter) -> Iterator[Choice]:
        state = self._state
        for number, reply in enumerate(self._book.encounters[place.name].replies):
            worst = min(min(each.hearts, each.max_hearts) for each in reply.outcomes)
            frail: Refusal = "frail" if state.hearts + worst <= 0 else ""
            refusal = self._lacks(reply.cost) or frail
            option = Option(f"reply:{number}", "reply", reply.words, reply.rule, _numbers_of(reply))
            option = replace(option, price=reply.cost, refusal=refusal)
            if not reply.takes_charm:
                yield option, partial(self._reply, reply, None)
                continue
            for gift in (Gift("charm", name) for name in state.held["charm"]):
                each = replace(option, id=f"{option.id}:{gift.id}", item=label(self._book, gift))
                yield each, partial(self._reply, reply, gift)
        yield self._leave("Walk On")

    def _reply(self, reply: Reply, given: Gift | None) -> Place:
        change = self.dealer.luck("reply").choice(reply.outcomes)
        if given and change.build == "same":
            change = replace(change, build=self._book.wares["charm"][given.id].build)
        # The gift is picked while the old charm is still held, so that it is never the same one.
        return self._trade(self.undergo(change), -reply.cost, give=given)

    def _at_bet(self, bet: at.Bet) -> Iterator[Choice]:
        stake = self._numbers.stake
        rule = "Win {coins} coins, or lose as many."
        coins = Option(
            "bet:coins", "bet", "Stake Coins", rule, {"coins": stake}, self._lacks(stake)
        )
        yield coins, partial(at.SideMatch, bet, "coins")
        frail: Refusal = "frail" if self._state.hearts == 1 else ""
        rule = "Win a charm, or lose a heart."
        heart = Option("bet:heart", "bet", "Stake a Heart", rule, refusal=frail)
        yield heart, partial(at.SideMatch, bet, "heart")
        yield self._leave("Walk On")

    def _after_payout(self, payout: at.Payout) -> Place:
        if payout.left or payout.rival.prize is None:
            return self.onward()
        return at.Aftermath(Change("He leaves this on the table."), payout.rival.prize)

    def _at_aftermath(self, place: at.Aftermath) -> Iterator[Choice]:
        if (gift := place.gift) is None:
            yield self._leave("Go On")
            return

        def take(instead_of: Gift | None = None) -> Place:
            self._trade(place, take=gift, give=instead_of)
            return self.onward()

        refusal = self._no_room(gift)
        yield Option("take", "take", "Take It", refusal=refusal, item=label(self._book, gift)), take
        for name in dict.fromkeys(self._state.held[gift.kind] if refusal else ()):
            old = Gift(gift.kind, name)
            swap = Option(f"swap:{name}", "swap", "Swap", item=label(self._book, old))
            yield swap, partial(take, old)
        yield self._leave("Leave It")

    def _trade(
        self,
        after: Place,
        coins: int = 0,
        *,
        hearts: int = 0,
        take: Gift | None = None,
        give: Gift | None = None,
    ) -> Place:
        state = self._state
        state.gain(coins=coins, hearts=hearts)
        if give:
            state.held[give.kind].remove(give.id)
        if take:
            state.held[take.kind].append(take.id)
            state.taken.add(take)
        return after

    def _marked_up(self, price: int) -> int:
        return price * (100 + self._book.hardship(self._state.difficulty, "markup")) // 100

    def _lacks(self, coins: int) -> Refusal:
        return "poor" if coins > self._state.coins else ""

    def _unhurt(self) -> Refusal:
        return "healthy" if self._state.hearts == self._state.max_hearts else ""

    def _no_room(self, gift: Gift) -> Refusal:
        slots = self._numbers.charm_slots if gift.kind == "charm" else self._numbers.trick_slots
        return "full" if len(self._state.held[gift.kind]) >= slots else ""


def _numbers_of(reply: Reply) -> Values:
    """What its rule may name: its cost, and each number of its outcomes without its sign."""
    numbers = (pair for outcome in reply.outcomes for pair in asdict(outcome).items())
    return {k: abs(v) for k, v in (("cost", reply.cost), *numbers) if isinstance(v, int) and v}
