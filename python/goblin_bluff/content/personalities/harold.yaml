version: 1
kind: personality
name: Honest Harold
epithet: Who Once Believed a Fox
description: Trusting and predictable. He is slow to accuse, so lie to his face.
order: 1
character: harold
memory: 0
insight: {bluffs: 0, rhythms: 0}
risk: {suspicion: -0.17, noise: 0.1}
bluffing: {rate: 0, care: 0}
reset: at-once
