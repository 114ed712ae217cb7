"""Moving about the full-screen menus without a pointer."""

from tests.support.menus import MENUS


def test_the_d_pad_reaches_every_control_of_every_menu(probe):
    assert probe("tests/engine/probes/menu_focus.gd", *MENUS) == {menu: [] for menu in MENUS}
