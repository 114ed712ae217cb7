"""One rule of a charm: a moment, conditions that must all hold, and actions.

Each key lists the moments at which it may be used. That keeps secrets too: a rule that looks at
a hidden card can only do what stays hidden. docs/own-content.md says what each key means.
"""

from enum import IntEnum
from functools import cache
from typing import Annotated, Final, Literal, get_args

import msgspec
from msgspec import Meta, Struct

When = Literal[
    "always",
    "you_claim",
    "before_you_place",
    "rival_places",
    "before_you_answer",
    "you_smuggle",
    "your_lie_is_believed",
    "your_truth_is_believed",
    "you_are_caught",
    "your_truth_is_called",
    "you_catch",
    "you_call_in_vain",
    "you_believe",
    "a_play_ends",
    "your_sack_spills",
    "rival_sack_spills",
    "you_win_a_side_match",
    "you_lose_a_side_match",
    "you_are_hit",
    "rival_is_hit",
    "you_are_paid",
]

HIDDEN: Final = frozenset({"you_smuggle", "your_lie_is_believed", "your_truth_is_believed"})
"""Only the owner is told that a rule has fired at one of these."""
CHOSEN: Final = frozenset({"before_you_place", "before_you_answer"})
"""A rule of one of these fires when its owner picks it, once a play at most."""
_YOUR_TURN: Final = {"you_claim", "before_you_place"}
_JUDGING: Final = {"rival_places", "before_you_answer"}
_CALLS: Final = {"you_are_caught", "your_truth_is_called", "you_catch", "you_call_in_vain"}
_SPILLS: Final = {"your_sack_spills", "rival_sack_spills"}
_SIDE_MATCHES: Final = {"you_win_a_side_match", "you_lose_a_side_match"}
_HITS: Final = {*_CALLS, *_SPILLS, *_SIDE_MATCHES, "you_are_hit", "rival_is_hit"}
_ENDS: Final = {"you_believe", "a_play_ends"}
_PUBLIC: Final = {*_YOUR_TURN, *_JUDGING, *_HITS, *_ENDS}
_DUEL: Final = {*_PUBLIC, *HIDDEN}
_WITH_CARD: Final = {*HIDDEN, *_CALLS}
_WITH_CLAIM: Final = {*_WITH_CARD, *_YOUR_TURN, *_JUDGING, *_ENDS}


def _at(*moments: str) -> Meta:
    return Meta(extra={"moments": frozenset(moments)})


_Rank = Annotated[int, Meta(ge=2, le=14)]
_Few = Annotated[int, Meta(ge=1, le=9)]
_Many = Annotated[int, Meta(ge=1, le=99)]
_FromZero = Annotated[int, Meta(ge=0, le=99)]
_Factor = Annotated[int, Meta(ge=2, le=9)]
Suit = Literal["clubs", "diamonds", "hearts", "spades", "red", "black"]


class Stage(IntEnum):
    """The rules of one moment fire in this order, so the order of a King's charms is no matter."""

    RULING = 0
    FLOOR = 1
    ADD = 2
    MULTIPLY = 3
    PREVENT = 4
    AFTER = 5


_STAGES: Final = {
    "pass_as_true": Stage.RULING,
    "worth_at_least": Stage.FLOOR,
    "worth_of_claim": Stage.FLOOR,
    "add_worth": Stage.ADD,
    "add_damage": Stage.ADD,
    "multiply_worth": Stage.MULTIPLY,
    "multiply_damage": Stage.MULTIPLY,
    "prevent_damage": Stage.PREVENT,
}


class Conditions(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A key that is left out always holds."""

    when: When
    times_a_duel: Annotated[_Few | None, _at(*_DUEL)] = None
    suit: Annotated[Suit | None, _at(*_WITH_CARD)] = None
    card_at_least: Annotated[_Rank | None, _at(*_WITH_CARD)] = None
    card_at_most: Annotated[_Rank | None, _at(*_WITH_CARD)] = None
    off_by_at_most: Annotated[_Few | None, _at(*_WITH_CARD)] = None
    claim_at_least: Annotated[_Rank | None, _at(*_WITH_CLAIM)] = None
    claim_at_most: Annotated[_Rank | None, _at(*_WITH_CLAIM)] = None
    lies_in_a_row: Annotated[_Few | None, _at("you_smuggle", "your_lie_is_believed")] = None
    truths_in_a_row: Annotated[_Few | None, _at("you_smuggle", "your_truth_is_believed")] = None
    calls_in_a_row: Annotated[_Few | None, _at(*_CALLS, *_ENDS)] = None
    beliefs_in_a_row: Annotated[_Few | None, _at(*_ENDS)] = None
    believed_before: Annotated[_Few | None, _at("you_catch", "you_call_in_vain")] = None
    caught_before: Annotated[bool, _at(*_DUEL)] = False
    hearts_at_most: Annotated[_Many | None, _at(*_DUEL)] = None
    fatal: Annotated[bool, _at(*_HITS)] = False
    goods_at_least: Annotated[_Few | None, _at(*_SPILLS)] = None
    overflow_at_most: Annotated[_FromZero | None, _at(*_SPILLS)] = None


class Rule(Conditions, frozen=True):
    """Its own keys are the actions."""

    grow_hand: Annotated[_Few | None, _at("always")] = None
    shrink_rival_hand: Annotated[_Few | None, _at("always")] = None
    grow_sack: Annotated[_Many | None, _at("always")] = None
    shrink_sack: Annotated[_Many | None, _at("always")] = None
    face_up: Annotated[_Few | None, _at("always")] = None

    worth_at_least: Annotated[_Many | None, _at("you_smuggle")] = None
    worth_of_claim: Annotated[bool, _at("you_smuggle")] = False
    add_worth: Annotated[_Many | None, _at("you_smuggle")] = None
    multiply_worth: Annotated[_Factor | None, _at("you_smuggle")] = None
    smuggle: Annotated[bool, _at(*_CALLS, "your_truth_is_believed")] = False
    fill_sack: Annotated[_Many | None, _at(*_DUEL)] = None
    keep_overflow: Annotated[bool, _at("your_sack_spills")] = False
    coins: Annotated[_Many | None, _at(*_DUEL, "you_are_paid")] = None
    coins_per_rank: Annotated[_Few | None, _at(*_WITH_CARD)] = None
    see_suit: Annotated[bool, _at(*_JUDGING)] = False
    see_card: Annotated[bool, _at(*_JUDGING)] = False
    see_sack: Annotated[bool, _at(*_PUBLIC)] = False

    pass_as_true: Annotated[bool, _at("you_are_caught")] = False
    add_damage: Annotated[_Few | None, _at(*_HITS)] = None
    multiply_damage: Annotated[_Factor | None, _at(*_HITS)] = None
    prevent_damage: Annotated[bool, _at(*_HITS)] = False
    give_hearts: Annotated[_Few | None, _at(*CHOSEN)] = None
    heal: Annotated[_Few | None, _at(*_PUBLIC, "you_are_paid")] = None
    strike: Annotated[_Few | None, _at(*_HITS, *_ENDS)] = None
    steal_sack: Annotated[bool, _at(*_PUBLIC)] = False
    empty_rival_sack: Annotated[bool, _at(*_PUBLIC)] = False
    seal_charm: Annotated[bool, _at(*_PUBLIC)] = False
    side_match: Annotated[bool, _at(*_CALLS, *_ENDS)] = False
    raise_stakes: Annotated[_Factor | None, _at(*_YOUR_TURN, *_JUDGING)] = None
    double_stakes_up_to: Annotated[_Factor | None, _at(*_ENDS)] = None
    rival_must_believe: Annotated[bool, _at(*_YOUR_TURN)] = False
    rival_must_call: Annotated[bool, _at(*_YOUR_TURN)] = False
    must_call: Annotated[bool, _at("rival_places")] = False
    second_claim: Annotated[bool, _at("before_you_place")] = False
    swap_claim: Annotated[bool, _at("before_you_place")] = False
    redraw: Annotated[_Few | None, _at("before_you_place")] = None

    interest_per: Annotated[_Many | None, _at("you_are_paid")] = None
    interest_up_to: Annotated[_Many | None, _at("you_are_paid")] = None

    def __post_init__(self) -> None:
        for key in self.keys:
            if self.when not in (moments := _moments()[key]):
                allowed = ", ".join(when for when in get_args(When) if when in moments)
                raise ValueError(f"{key}: it cannot go with {self.when}, only with {allowed}")
        if not self.actions:
            raise ValueError(f"when: nothing is done at {self.when}; add an action")

    @property
    def keys(self) -> dict[str, object]:
        """The conditions and actions that it sets."""
        fields = msgspec.structs.asdict(self).items()
        return {k: v for k, v in fields if v is not None and v is not False and k != "when"}

    @property
    def actions(self) -> list[str]:
        return [key for key in self.keys if key not in Conditions.__struct_fields__]

    @property
    def stage(self) -> Stage:
        return min(_STAGES.get(action, Stage.AFTER) for action in self.actions)


@cache
def _moments() -> dict[str, frozenset[str]]:
    """The moments that each key may go with."""
    [_when, *fields] = msgspec.structs.fields(Rule)
    return {field.name: get_args(field.type)[-1].extra["moments"] for field in fields}
