"""The game's full-screen menus."""

MENUS = [
    f"res://scenes/{menu}.tscn"
    for menu in (
        *("menus/title", "menus/duel_setup", "bluff/bluff_setup", "hall/hall"),
        *(
            "online/online",
            "online/new_table",
            "history/history",
            "history/record",
            "ladder/ladder",
        ),
    )
]
