version: 1
kind: personality
name: Honest Harold
epithet: Who Once Believed a Fox
description: Trusting and predictable. He seldom calls until he has seen a lie, so bluff him sparingly.
order: 1
character: harold
memory: 0
insight: {bluffs: 0, rhythms: 0}
risk: {suspicion: -0.25, noise: 0.05, hunches: 0.09, wariness: 0.05}
bluffing: {rate: 0, care: 0, greed: -0.2}
reset: at-once
