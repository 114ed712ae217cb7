"""Moving about the full-screen menus without a pointer."""

MENUS = [
    f"res://scenes/{menu}.tscn"
    for menu in (
        *("menus/title", "menus/duel_setup", "bluff/bluff_setup", "hall/hall"),
        *("online/online", "online/new_table", "history/history", "ladder/ladder"),
    )
]


def test_the_d_pad_reaches_every_control_of_every_menu(probe):
    assert probe("tests/engine/probes/menu_focus.gd", *MENUS) == {menu: [] for menu in MENUS}
