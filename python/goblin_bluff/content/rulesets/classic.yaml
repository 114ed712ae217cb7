version: 1
kind: ruleset
name: Classic
description: The whole deck, and time to read each other.
order: 1
deck: 52
hand: 5
hp: 5
damage: 1
own_claim_one_in: 4
think_seconds: 0.9
reveal_seconds: 1.4
