version: 1
kind: personality
name: Gambler Greg
epithet: Owner, Until Tuesday, of a Castle
description: He is greedy, bluffs boldly and swings with his streaks.
order: 4
character: greg
memory: 0.9
insight: {bluffs: 0.01, rhythms: 0}
risk: {suspicion: 0, noise: 0.06, streaks: 0.15}
bluffing: {rate: 0.15, streaks: 0.2, care: 0.8, greed: 0.15}
reset: on-a-whim
