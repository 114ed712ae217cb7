version: 1
kind: personality
name: Goblin King
epithet: Crowned by Accident, Twice
description: Wild and noisy. Nobody knows what he will do, and nor does he.
order: 2
character: goblin-king
