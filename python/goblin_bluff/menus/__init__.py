"""What the menus show, as plain data."""
