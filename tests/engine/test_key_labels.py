"""A key is named as it is printed on the player's keyboard."""


def test_a_german_keyboard(probe):
    names = probe("tests/engine/probes/key_labels.gd", window=True)
    assert names == {";": "Ö", "Z": "Z", "Space": "Space"}
