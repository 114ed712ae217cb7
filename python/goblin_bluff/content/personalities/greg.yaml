version: 1
kind: personality
name: Gambler Greg
epithet: Owner, Until Tuesday, of a Castle
description: He bluffs boldly and swings with his streaks.
order: 4
character: greg
