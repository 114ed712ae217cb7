import pytest

from goblin_bluff.online.names import clean_name, unique_name
from goblin_bluff.online.reasons import Refused
from goblin_bluff.table.names import in_sentence
from tests.support.tables import Tables

FAMILY = "\U0001f469\u200d\U0001f469\u200d\U0001f467\u200d\U0001f466"
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
HEBREW = "\u05d3\u05df"


@pytest.mark.parametrize(
    "name",
    [
        "[b]{name}%s",
        "Zoë",
        "张伟",
        "x" * 16,
        HEBREW,
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "\u0932\u0915\u094d\u0937\u094d\u092e\u0940",
        "Nguyễn Thị Hằng",
        f"The Andersons {FAMILY}",
        WALES,
        "\u2764\ufe0f",
        "\U0001fae9",
    ],
)
def test_ordinary_names_in_any_script_and_with_any_emoji_are_kept(name):
    assert clean_name(name) == name


def test_names_are_tidied():
    assert clean_name("\ufeff  Old \t\u3164Meg\u200f\r\n") == "Old Meg"


@pytest.mark.parametrize(
    "name",
    [
        *("", "  ", "\u3164", "\u2800\u2800", "\u115f\u1160", "\uffa0", "\u200d", "\ufe0f"),
        *("\u0301", "\U000e0041", "x" * 17, "a\x1b[2J", "a\u202eb", "a\u2067b", "a" + "\u0336" * 9),
    ],
    ids=ascii,
)
def test_what_is_blank_too_long_or_moves_other_text_is_refused(name):
    with pytest.raises(Refused, match="A name needs"):
        clean_name(name)


@pytest.mark.parametrize(
    "twin", ["ann", "Ann\ufe0f", "A\u200dnn", "Ann\u034f", "\u0410nn", "\uff21nn"], ids=ascii
)
def test_a_name_that_looks_like_anothers_gets_a_number(twin):
    assert unique_name(clean_name(twin), ["Ann", "Ann 2"]) == f"{twin} 3"


def test_names_that_differ_are_left_alone_and_a_long_one_is_cut_between_letters():
    assert [unique_name(name, ["Ann", "Ian"]) for name in ("Ánn", "Lan")] == ["Ánn", "Lan"]
    assert unique_name(FAMILY * 16, [FAMILY * 16]) == f"{FAMILY * 14} 2"


def test_nobody_sits_down_as_a_bot_or_as_you():
    tables = Tables()
    tables.create(name="honest harold")
    seats = tables.join(name="You").lobby["seats"]
    assert [seat["name"] for seat in seats[:2]] == ["honest harold 2", "You 2"]


def test_a_right_to_left_name_cannot_set_a_sentences_direction():
    assert in_sentence(HEBREW) == in_sentence(in_sentence(HEBREW)) == f"\u200e\u2068{HEBREW}\u2069"
    assert in_sentence("Ann") == "Ann"
