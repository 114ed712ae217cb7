"""The page on which guests play Bluff from a browser: its files, and how they are sent."""
