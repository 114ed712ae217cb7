version: 1
kind: personality
name: Royal Judge
epithet: Weigher of Every Word
description: Calm and led by the odds. Repeat yourself and he will notice.
order: 6
character: judge
memory: 1
insight: {bluffs: 0.002, rhythms: 0.035, calls: true}
risk: {patience: 1, curiosity: 1}
bluffing: {rate: 0, care: 1}
reset: when-cornered
