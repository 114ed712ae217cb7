"""Version 1 of the protocol, spoken by filtering version 2 through what version 1 had.

The lists here are frozen. Whatever is added to a game or to a message is not on them, and so
never reaches a version 1 client.
"""

from typing import Any, Final

import msgspec

from goblin_bluff.ai.bluff import level_of
from goblin_bluff.game import WATCHER, Rules
from goblin_bluff.online import protocol

REQUESTS: Final = (
    protocol.Answer,
    protocol.SeatBot,
    protocol.ClearSeat,
    protocol.Start,
    protocol.Rematch,
    protocol.Emote,
    protocol.Leave,
)

_RULES: Final = {
    "bluff": "seats starter pace set_aside max_plays stack",
    "duel": "seats starter pace deck hand hp damage own_claim_one_in side_matches grudge"
    " max_plays stack",
    "side_match": "seats starter pace name",
}
_UNNOTICED_RULES: Final = {"show_lies"}
"""Later rules that change nothing in play, so that a client need not know of them."""

_MESSAGES: Final = {
    "lobby": "seat host started title options bots seats",
    "dealt": "match intro",
    "updated": "match update ack",
    "recap": "match events",
    "emoted": "seat emote",
    "declined": "reason text",
    "closed": "reason text",
}
_PARTS: Final = {
    "options": "game arena turn_seconds speed seats call_seconds set_aside ruleset modifiers"
    " side_match timed_side_matches",
    "seats": "presence name character bot seconds rematch",
    "intro": "game seat players staging local",
    "players": "name character bot",
    "staging": "arena title bursts comedy occasion stage",
    "update": "seat beats view decision waiting limit outcome",
    "beats": "number event seconds",
    "decision": "id seat kind options default least most limit",
    "outcome": "winners reason",
    "known": "in_hand revealed played",
    "conduct": "plays caught calls right_calls claims lies",
    "claims": "rank count shown lie",
    "lies": "rank count shown lie",
}
"""The keys of the objects that have no ``type``, by the key that holds them."""
_SIDE_MATCHES: Final = {
    "side_match_started": "name starter",
    "side_match_tied": "coin",
    "side_match_ended": "name loser",
    "arms_pushed": "spent winner score strength",
    "arm_wrestling_view": "name score strength pushes_left",
    "puzzle_set": "board",
    "puzzle_answered": "moves millis solved mate winner",
    "chess_view": "name board mate",
    "coin_tossed": "caller",
    "coin_called": "seat face",
    "coin_landed": "face winner",
    "coin_flip_view": "name caller call face",
    "dice_rolled": "seat again dice",
    "dice_kept": "seat",
    "dice_shown": "dice sums winner",
    "dice_roll_view": "name dice rival_dice",
    "tiles_laid": "tiles",
    "tile_turned": "seat tile picture",
    "tiles_compared": "seat tiles pair score",
    "memory_view": "name pictures owners score turn",
    "poker_drawn": "seat count exchange hand worth",
    "poker_shown": "hands worths winner",
    "poker_view": "name hand worth rival_hand rival_worth",
    "signal_set": "round wait",
    "reactions_timed": "times winner score",
    "reaction_test_view": "name score round wait",
    "hands_thrown": "throws winner score",
    "rock_paper_scissors_view": "name score thrown most_throws last last_winner",
    "roulette_spun": "chambers",
    "roulette_aimed": "seat",
    "roulette_pulled": "seat pulls fired",
    "roulette_view": "name chambers pulls turn fired",
    "match_ended": "winners reason",
}
_DUEL: Final = {
    "duel_started": "starter deck hand hp damage own_claim_one_in stacked",
    "hand_dealt": "seat count deck cards",
    "deck_refilled": "deck",
    "card_drawn": "seat deck card",
    "claim_set": "seat rank",
    "card_placed": "seat rank card",
    "claim_believed": "seat",
    "claim_called": "seat",
    "card_revealed": "seat rank card lie loser",
    "king_hit": "seat damage hp",
    "card_discarded": "discard",
    "reset_played": "seat deck",
    "square_formed": "rank",
    "grudge_flared": "",
    "duel_view": "hand rival_cards hp max_hp deck discard turn claim placed known plays side_match",
}
_BLUFF: Final = {
    "bluff_started": "starter seats rank aside stacked",
    "hand_dealt": "seat count cards",
    "cards_played": "seat rank count left pile cards",
    "claim_passed": "seat",
    "claim_called": "seat caller callers",
    "cards_revealed": "seat rank cards lie caller loser",
    "pile_taken": "seat count holds cards",
    "match_ended": "winners reason",
    "bluff_view": "hand counts turn rank placed pile aside coming claimed conduct plays_left over",
}
_TYPES: Final = {
    "bluff": _MESSAGES | _BLUFF,
    "duel": _MESSAGES | _DUEL | _SIDE_MATCHES,
    "side_match": _MESSAGES | _SIDE_MATCHES,
}
"""The keys of the objects that have a ``type``, by game and then by that type."""


def knows(rules: Rules) -> bool:
    """Whether a version 1 client can follow a match of ``rules``: all that is new must be off."""
    if rules.GAME not in _RULES:
        return False
    later = set(rules.__struct_fields__) - set(_RULES[rules.GAME].split()) - _UNNOTICED_RULES
    side_matches = [*getattr(rules, "side_matches", ()), getattr(rules, "name", "roulette")]
    usual = type(rules)()
    return all(getattr(rules, name) == getattr(usual, name) for name in later) and all(
        f"{name}_view" in _SIDE_MATCHES for name in side_matches
    )


class Translator:
    """Turns what one connection is told into version 1."""

    def __init__(self) -> None:
        self._types = _MESSAGES
        self._events: list[Any] = []
        """All of the match's so far. Beats are numbered by them, so none seems to be missing."""
        self._owes_recap = False

    def translate(self, message: protocol.Message) -> list[object]:
        """The messages to send in its place."""
        plain = msgspec.to_builtins(message)
        match message:
            case protocol.Dealt():
                self._types, self._events, self._owes_recap = _TYPES[message.intro.game], [], False
                for player in plain["intro"]["players"] if message.intro.game == "bluff" else ():
                    player["bot"] = player["bot"] and level_of(player["bot"])
            case protocol.Recap():  # Version 1 has it after the match, not at the return to it.
                self._events, self._owes_recap = self._kept(plain["events"]), True
                return []
            case protocol.Updated():
                return self._translate_update(message, self._kept(plain))
            case protocol.Lobby() if message.host == WATCHER:
                plain["host"] = int(message.seat == 0)  # The host must have some other seat.
            case protocol.Emoted() if message.seat == WATCHER:
                return []
        kept: list[object] = self._kept([plain])
        return kept

    def _translate_update(self, message: protocol.Updated, plain: dict[str, Any]) -> list[object]:
        beats = plain["update"]["beats"] = [b for b in plain["update"]["beats"] if b["event"]]
        for beat in beats:
            self._events.append(beat["event"])
            beat["number"] = len(self._events)
        if message.update.outcome is not None and self._owes_recap:
            return [plain, protocol.Recap(message.match, self._events)]
        return [plain]

    def _kept(self, value: Any, holder: str = "") -> Any:
        """``value`` with only what version 1 had. An object of a later type is left out."""
        if isinstance(value, list | tuple):
            pairs = ((item, self._kept(item, holder)) for item in value)
            return [kept for item, kept in pairs if kept is not None or item is None]
        if not isinstance(value, dict) or holder == "bots":
            return value
        keys = _PARTS.get(holder) or self._types.get(value.get("type", ""))
        if keys is None:
            return None
        return {k: self._kept(value[k], k) for k in ("type", *keys.split()) if k in value}
