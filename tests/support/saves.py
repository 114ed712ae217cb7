"""Saved matches in the test's own data folder."""

from goblin_bluff.game import Match
from goblin_bluff.storage.files import data_folder
from goblin_bluff.storage.matches import Matches
from goblin_bluff.table import Player, Record, Staging
from tests.support.matches import play

DUELLISTS = (Player("You"), Player("Honest Harold", "harold", "harold"))


def kept_matches():
    return Matches(data_folder() / "matches", notify=print)


def save_match(rules, *picks, players=DUELLISTS):
    """Leaves a match, with `picks` already made, for Continue to find. Its id is "rigged"."""
    match = Match(rules, seed=1)
    play(match, *picks)
    kept_matches().save("rigged", Record.of(match, players, Staging()))
