version: 1
kind: personality
name: Memory Mike
epithet: Who Remembers What You Did
description: He remembers every reveal and spill, and learns your rhythm. Strongest late.
order: 5
character: mike
memory: 1
insight: {bluffs: 0.01, rhythms: 0.1}
risk: {curiosity: 0.5, noise: 0.05}
bluffing: {rate: 0.08, care: 0.6, greed: -0.08}
reset: on-a-whim
