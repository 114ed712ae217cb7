"""What the game keeps between launches: settings, saves and progress."""
