"""One run, from its first doors to its end."""

from typing import Final, NamedTuple, Self

from goblin_bluff.duel import DuelView
from goblin_bluff.game import Match, Rules
from goblin_bluff.game.events import snake_case
from goblin_bluff.long_con import matches, view
from goblin_bluff.long_con import state as at
from goblin_bluff.long_con.book import Book, Change
from goblin_bluff.long_con.dealer import steps
from goblin_bluff.long_con.matches import PLAYER
from goblin_bluff.long_con.places import Places
from goblin_bluff.long_con.state import Gift, Place, State

REFUSALS: Final = {
    "poor": "You cannot afford that.",
    "full": "You have no room for that.",
    "healthy": "You are not hurt.",
    "frail": "That could cost you your last heart.",
}


class RunError(ValueError):
    """A choice that changed nothing. The message is the reason, in words fit for a player."""


class Fixture(NamedTuple):
    """The match that has to be played before the run can go on. The player has seat 0."""

    rules: Rules
    seed: str
    rival: str


class Run:
    def __init__(self, book: Book, state: State) -> None:
        self.book = book
        self.state = state
        self._places = Places(book, state)

    @classmethod
    def begin(cls, book: Book, seed: str, difficulty: int = 1, kit: str | None = None) -> Self:
        """A run at its first doors, with the book's first kit unless another is named."""
        kit = kit or next(iter(book.kits))
        if kit not in book.kits:
            raise RunError(f"No kit is called {kit!r:.40}; try {', '.join(book.kits)}.")
        if not 1 <= difficulty <= len(book.difficulties):
            raise RunError(f"The difficulty must be from 1 to {len(book.difficulties)}.")
        start = book.kits[kit]
        hearts = book.numbers.hearts + start.hearts + book.hardship(difficulty, "hearts")
        state = State(
            seed=seed,
            difficulty=difficulty,
            kit=kit,
            hearts=hearts,
            max_hearts=hearts,
            coins=start.coins,
            held={"charm": list(start.charms), "trick": list(start.tricks)},
            place=at.Doors(()),
        )
        run = cls(book, state)
        run._go(run._places.onward())
        return run

    @property
    def over(self) -> bool:
        return isinstance(self.state.place, at.Ended)

    @property
    def won(self) -> bool:
        return isinstance(self.state.place, at.Ended) and self.state.place.won

    @property
    def feats(self) -> list[str]:
        """Those that this run has met so far."""
        records, feats = self.state.records, self.book.feats.items()
        return [name for name, feat in feats if records.get(feat.measure, 0) >= feat.at_least]

    def choose(self, option_id: str) -> None:
        """Take one of the view's options, or raise a ``RunError`` and change nothing."""
        for option, take in self._places.choices():
            if option.id == option_id:
                if option.refusal:
                    raise RunError(REFUSALS[option.refusal])
                return self._go(take())
        raise RunError("That is not on offer here.")

    def fixture(self) -> Fixture | None:
        seed = self._places.dealer.seed_of
        match self.state.place:
            case at.Duel(rival):
                rules = matches.duel_rules(self.book, self.state, rival)
                return Fixture(rules, seed(f"duel/{rival.king}"), rival.king)
            case at.SideMatch(bet) as place:
                return Fixture(matches.bet_rules(self.book, place), seed("side match"), bet.rival)
        return None

    def settle(self, match: Match) -> None:
        """Go on from the finished ``match`` of the present :meth:`fixture`."""
        match self.state.place:
            case at.Duel(rival) if match.outcome:
                self._go(self._after_duel(match, rival))
            case at.SideMatch(stake=stake) if match.outcome:
                self._go(self._after_bet(stake, won=PLAYER in match.outcome.winners))
            case _:
                raise RunError("No match of this run has just ended.")

    def abandon(self) -> None:
        if not self.over:
            self._go(at.Ended(won=False, abandoned=True))

    def view(self) -> view.RunView:
        book, state, place = self.book, self.state, self.state.place
        route, taken = steps(book), [view.door_view(book, door) for door in state.route]
        here = len(taken) - (not isinstance(place, at.Doors))
        gift = place.gift if isinstance(place, at.Aftermath) else None
        ended = place if isinstance(place, at.Ended) else None
        return view.RunView(
            place=snake_case(type(place).__name__),
            options=tuple(option for option, _ in self._places.choices()),
            hearts=state.hearts,
            max_hearts=state.max_hearts,
            coins=state.coins,
            charms=tuple(book.wares["charm"][name].label for name in state.held["charm"]),
            tricks=tuple(book.wares["trick"][name].label for name in state.held["trick"]),
            charm_slots=book.numbers.charm_slots,
            trick_slots=book.numbers.trick_slots,
            seed=state.seed,
            difficulty=state.difficulty,
            kit=state.kit,
            act=route[max(here, 0)].act,
            arenas=tuple(act.arena for act in book.acts),
            route=tuple(
                view.RouteStep(step.act, step.kind, taken[n] if n < len(taken) else None)
                for n, step in enumerate(route)
            ),
            door=taken[-1] if taken else None,
            story=book.encounters[place.name].story if isinstance(place, at.Encounter) else "",
            payout=view.payout_view(book, place) if isinstance(place, at.Payout) else None,
            change=place.change if isinstance(place, at.Aftermath) else None,
            gift=view.label(book, gift) if gift else None,
            ending=view.Ending(ended.won, ended.abandoned, state.best_lie) if ended else None,
            feats=tuple(view.feat_view(book, name, book.feats[name]) for name in self.feats),
        )

    def _after_duel(self, match: Match, rival: at.Rival) -> Place:
        last = match.view(PLAYER)
        assert isinstance(last, DuelView)
        log, (hearts, rival_hp) = matches.DuelLog(match.events(PLAYER), rival), last.hp
        log.carry_over(self.state, hearts)
        if hearts == 0:
            return at.Ended(won=False)
        return at.Payout(rival, (), (), left=True) if rival_hp else log.pay(self.book, self.state)

    def _after_bet(self, stake: str, *, won: bool) -> Place:
        self.state.count("side_matches_won", won)
        coins = self.book.numbers.stake
        if won:
            told = "He pays up, counting twice."
            change = Change(told, coins=coins) if stake == "coins" else Change(told, gift="charm")
        else:
            told = "He collects, and he is not gracious about it."
            change = Change(told, coins=-coins) if stake == "coins" else Change(told, hearts=-1)
        return self._places.undergo(change)

    def _go(self, place: Place) -> None:
        """Move to ``place``, and note what the player gets to see there."""
        state = self.state
        state.place = place
        match place:
            case at.Peddler(shelf):
                state.offered.update(filter(None, shelf))
            case at.Aftermath(gift=Gift() as gift):
                state.offered.add(gift)
            case at.Duel(rival):
                state.found.update(Gift("charm", name) for name in rival.charms)
                state.found.update(Gift("trick", name) for name in rival.tricks)
        held = (Gift(kind, name) for kind, names in state.held.items() for name in names)
        state.found.update(state.offered, held)
