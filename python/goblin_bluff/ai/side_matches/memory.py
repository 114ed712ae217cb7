"""Memory: a King remembers the tiles he has seen, less surely with each turn that passes."""

from goblin_bluff.ai.side_matches.base import SideBot
from goblin_bluff.game import Decision, Event, Move
from goblin_bluff.side_matches.memory import TilesCompared, TilesLaid, TileTurned


class Player(SideBot):
    def observe(self, event: Event) -> None:
        match event:
            case TilesLaid():
                self._seen: dict[str, tuple[str, int]] = {}
                self._turn = 0
                self._face_up: str | None = None
            case TileTurned(tile=tile, picture=picture):
                self._seen[str(tile)] = picture, self._turn
                self._face_up = picture
            case TilesCompared():
                self._turn += 1
                self._face_up = None

    def decide(self, decision: Decision) -> Move:
        luck = self.luck(decision)
        recalled = {
            tile: picture
            for tile, (picture, turn) in self._seen.items()
            if tile in decision.options
            and luck.random() < self.temperament.recall ** (self._turn - turn)
        }
        pictures = list(recalled.values())
        pairing = [
            tile
            for tile, picture in recalled.items()
            if (picture == self._face_up if self._face_up else pictures.count(picture) == 2)
        ]
        unknown = [tile for tile in decision.options if tile not in recalled]
        return decision.answer(luck.choice(pairing or unknown or decision.options))
