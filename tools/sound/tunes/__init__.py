"""The tunes, one to a module."""

from . import castle, dungeon, forest, long_con, pirate_ship, side_match, tavern, title, volcano

TUNES = {
    "title": title.TUNE,
    "tavern": tavern.TUNE,
    "castle": castle.TUNE,
    "forest": forest.TUNE,
    "dungeon": dungeon.TUNE,
    "pirate_ship": pirate_ship.TUNE,
    "volcano": volcano.TUNE,
    "side_match": side_match.TUNE,
    "long_con": long_con.TUNE,
}
