version: 1
kind: personality
name: Goblin King
epithet: Crowned by Accident, Twice
description: Wild and noisy. Nobody knows what he will do, and nor does he.
order: 2
character: goblin-king
memory: 0.7
insight: {bluffs: 0.03, rhythms: 0}
risk: {suspicion: -0.05, noise: 0.4}
bluffing: {rate: 0.12, care: 0.7, greed: -0.2}
reset: on-a-whim
