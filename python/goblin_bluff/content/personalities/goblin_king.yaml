version: 1
kind: personality
name: Goblin King
epithet: Crowned by Accident, Twice
description: Wild and noisy. Nobody knows what he will do, and nor does he.
order: 2
character: goblin-king
memory: 0.3
insight: {bluffs: 0.1, rhythms: 0}
risk: {noise: 0.6}
bluffing: {rate: 0.3, care: 0}
reset: on-a-whim
