"""Bytes become the text that was saved, and only a file that people edit is taken for ANSI."""

import pytest

from goblin_bluff import plaintext

WESTERN = ["Zoë", "Søren Niño", "¿÷½±°¡", "øøÀÉßèÜ", "«João» – 5 €", "plain", ""]  # noqa: RUF001


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return tmp_path / "file"

    return save


@pytest.mark.parametrize("ansi", ["cp1252", "cp1250", "cp1251", "cp932"])
@pytest.mark.parametrize("edited", [False, True])
def test_unicode_is_never_taken_for_ansi(saved, monkeypatch, ansi, edited):
    monkeypatch.setattr(plaintext, "ANSI", ansi)
    for text in [*WESTERN, "zzĄł", "太郎 👑", "# coding: cp1252 é"]:
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            assert plaintext.read(saved("\ufeff" + text, encoding), 99, edited=edited) == text
        assert plaintext.read(saved(text, "utf-8"), 99, edited=edited) == text


@pytest.mark.parametrize(
    ("ansi", "names"),
    [("cp1252", WESTERN), ("cp1250", ["Łukasz"]), ("cp1251", ["Борис"]), ("cp932", ["太郎"])],
)
def test_an_edited_file_may_be_in_the_machines_code_page(saved, monkeypatch, ansi, names):
    monkeypatch.setattr(plaintext, "ANSI", ansi)
    assert [plaintext.read(saved(name, ansi), 99, edited=True) for name in names] == names


def test_the_games_own_file_is_not_guessed_at(saved):
    with pytest.raises(plaintext.NotTextError, match="byte 2 is not text"):
        plaintext.read(saved("Zoë", "cp1252"), 99)
