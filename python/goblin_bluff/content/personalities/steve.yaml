version: 1
kind: personality
name: Suspicious Steve
epithet: Doubter of His Own Shadow
description: He calls often. Honest cards make him pay for it.
order: 3
character: steve
memory: 0.7
insight: {bluffs: 0.2, rhythms: 0}
risk: {suspicion: 0.1, noise: 0.04}
bluffing: {rate: 0.08, care: 0.5}
reset: at-once
