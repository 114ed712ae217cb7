version: 1
kind: ruleset
name: Marathon
description: A long fight, where memory and habits decide.
order: 3
deck: 52
hand: 6
hp: 8
damage: 1
own_claim_one_in: 5
think_seconds: 0.4
reveal_seconds: 1.4
