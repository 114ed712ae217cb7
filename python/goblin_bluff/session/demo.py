"""A match between bots, for the scenes to show."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from goblin_bluff.content import Library
from goblin_bluff.session.bluff_choice import BluffChoice
from goblin_bluff.session.choices import DuelChoice, opponent
from goblin_bluff.session.local import SEAT, Keeper, LocalLink
from goblin_bluff.session.plan import Plan, with_bot
from goblin_bluff.table import Player
from goblin_bluff.table.transcript import transcript


def _duel(library: Library, ruleset: str = DuelChoice().ruleset) -> Plan:
    plan = DuelChoice(opponent="steve", ruleset=ruleset).plan(library)
    return replace(plan, players=(opponent("mike", library), plan.players[1]))


def _bluff(library: Library) -> Plan:
    plan = BluffChoice(levels=("hard", "medium", "easy")).plan(library)
    host = replace(opponent("mike", library), bot="master")
    return replace(plan, players=(host, *plan.players[1:]))


PLANS: Final[dict[str, Callable[[Library], Plan]]] = {"duel": _duel, "bluff": _bluff}


def demo_link(
    game: str,
    seed: int,
    arena: str,
    library: Library,
    say: Callable[[str], None],
    ruleset: str = "",
    bot: Player | None = None,
) -> LocalLink:
    """A link that plays by itself and has each line of its transcript said as it happens."""
    if game not in PLANS:
        raise ValueError(f"There is no demo of {game!r}; try {', '.join(PLANS)}.")
    if ruleset and game != "duel":
        raise ValueError(f"Only a duel has a ruleset; leave it out for {game}.")
    plan = _duel(library, ruleset) if ruleset else PLANS[game](library)
    if bot:
        plan = with_bot(plan, SEAT, bot)
    staging = replace(plan.staging, arena=arena, occasion="demo")
    link = LocalLink.begin(replace(plan, seed=str(seed), staging=staging), library)
    link.keeper = _Narrator(say)
    return link


class _Narrator(Keeper):
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._told = 0

    def progressed(self, link: LocalLink) -> None:
        facts = link.table.match.facts
        for line in transcript(facts[self._told :], [player.name for player in link.intro.players]):
            self._say(line)
        self._told = len(facts)

    def for_rematch(self) -> Keeper:
        return _Narrator(self._say)
