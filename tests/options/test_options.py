"""A game declares its options once, and every front end reads that."""

from typing import Annotated

import pytest
import typer
from msgspec import Meta
from typer.testing import CliRunner

from goblin_bluff.cli.game_options import with_options
from goblin_bluff.content import Library
from goblin_bluff.options import GAME_OPTIONS, OPTIONS, DuelOptions, Row, Step, option
from goblin_bluff.terminal.errors import CommandError

LIBRARY = Library()


class Grown(DuelOptions, frozen=True, kw_only=True):
    jokers: Annotated[int, Meta(ge=0, le=2), option("Jokers", "Wild.", map(Step, range(3)))] = 0
    rake: Annotated[bool, option("Rake", "The house takes a cut.")] = True


def flags(*arguments):
    app, heard = typer.Typer(), []
    app.command()(with_options(Grown)(lambda chosen: heard.append(chosen)))
    CliRunner().invoke(app, arguments, catch_exceptions=False)
    return heard[0]


@pytest.mark.parametrize("kind", OPTIONS.values(), ids=OPTIONS)
def test_every_step_on_offer_is_allowed_and_the_default_is_one(kind):
    for row in kind.rows(LIBRARY):
        assert row.default in [step.value for step in row.steps]
        for step in row.steps:
            assert getattr(kind.among({row.key: step.value}), row.key) == step.value


@pytest.mark.parametrize("game", GAME_OPTIONS)
def test_the_defaults_make_the_rules_of_their_game(game):
    assert game == GAME_OPTIONS[game]().rules(LIBRARY).GAME


def test_a_new_option_has_a_row_a_flag_and_a_range():
    assert Row("jokers", "Jokers", "Wild.", 0, (Step(0), Step(1), Step(2))) in Grown.rows(LIBRARY)
    assert flags() == Grown()
    assert flags("--jokers", "2", "--no-rake", "--modifier", " Chaos") == Grown(
        jokers=2, rake=False, modifiers=("chaos",)
    )
    with pytest.raises(CommandError, match=r"<= 2.*jokers"):
        flags("--jokers", "3")
