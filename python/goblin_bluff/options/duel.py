"""The options of the duel, and of a side match played by itself."""

from typing import Annotated, ClassVar

from msgspec import Meta

from goblin_bluff.content import Library, Ruleset
from goblin_bluff.duel import DuelRules
from goblin_bluff.options.base import ContentId, GameOptions, Id, Step, option
from goblin_bluff.side_matches import DEFAULT, SideMatchRules, side_match, side_matches
from goblin_bluff.side_matches.hall import RANDOM, side_match_pool
from goblin_bluff.table import Staging


def _rulesets(library: Library) -> list[Step]:
    return [Step(name, each.name, each.description) for name, each in library.all(Ruleset).items()]


def _side_matches(_library: Library) -> list[Step]:
    return [Step(name, kind.TITLE, kind.RULE) for name, kind in side_matches().items()]


def _side_matches_or_random(library: Library) -> list[Step]:
    return [*_side_matches(library), Step(RANDOM, "A random one", "Any of them, by chance.")]


class DuelOptions(GameOptions, frozen=True, kw_only=True):
    GAME: ClassVar[str] = DuelRules.GAME
    ruleset: Annotated[
        ContentId, option("Ruleset", "One of the game's rulesets, or your own.", _rulesets)
    ] = "classic"
    modifiers: Annotated[
        tuple[ContentId, ...],
        Meta(max_length=16),
        option("Modifiers", "A modifier; may be repeated.", steps=(), flag="--modifier"),
    ] = ()
    side_match: Annotated[
        Id, option("Side match", "What a Square or a Grudge starts.", _side_matches_or_random)
    ] = DEFAULT
    timed_side_matches: bool = True
    """Follows the player's setting, and so has no row."""

    def rules(self, library: Library) -> DuelRules:
        pool = side_match_pool(self.side_match, timed=self.timed_side_matches)
        return library.variant(self.ruleset, self.modifiers).rules(pool)

    def staging(self, library: Library) -> Staging:
        variant = library.variant(self.ruleset, self.modifiers)
        return Staging(
            title=variant.title, bursts=variant.bursts, comedy=variant.comedy, ruleset=self.ruleset
        )


class SideMatchOptions(GameOptions, frozen=True, kw_only=True):
    GAME: ClassVar[str] = SideMatchRules.GAME
    side_match: Annotated[Id, option("Side match", "Which to play.", _side_matches)] = DEFAULT

    def rules(self, library: Library) -> SideMatchRules:
        return SideMatchRules(name=self.side_match)

    def staging(self, library: Library) -> Staging:
        return Staging(title=side_match(self.side_match).TITLE)
