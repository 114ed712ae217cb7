"""Running one match for the player at this machine: starting, saving and showing it."""
