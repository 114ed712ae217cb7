version: 1
kind: personality
name: Memory Mike
epithet: Who Remembers What You Did
description: He counts the reveals and learns your rhythm. Strongest late.
order: 5
character: mike
memory: 1
insight: {bluffs: 0.05, rhythms: 0.15}
risk: {suspicion: -0.03, noise: 0.03}
bluffing: {rate: 0.03, care: 0.8}
reset: when-cornered
