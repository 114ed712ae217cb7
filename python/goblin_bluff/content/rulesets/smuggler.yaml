version: 1
kind: ruleset
name: Smuggler
description: Each believed lie fills your sack. Fill it, and your rival pays.
order: 0
deck: 52
hand: 5
hp: 5
damage: 1
own_claim_rate: 0.75
sack: 21
spill_damage: 1
think_seconds: 0.7
reveal_seconds: 1.4
