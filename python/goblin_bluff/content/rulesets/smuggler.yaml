version: 1
kind: ruleset
name: Smuggler
description: Here a lie pays. Each one that is believed fills your secret sack, and a full sack costs your rival a heart.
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
