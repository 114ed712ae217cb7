version: 1
kind: personality
name: Suspicious Steve
epithet: Doubter of His Own Shadow
description: He calls often. Honest cards make him pay for it.
order: 3
character: steve
memory: 0.8
insight: {bluffs: 0.1, rhythms: 0}
risk: {suspicion: 0.1, noise: 0.04}
bluffing: {rate: 0.04, care: 0.7, greed: -0.18}
reset: at-once
