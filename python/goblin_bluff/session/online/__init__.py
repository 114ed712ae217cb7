"""This player's side of an online table. Only ``ticket`` is imported at launch."""
