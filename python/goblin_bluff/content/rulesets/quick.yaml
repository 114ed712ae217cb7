version: 1
kind: ruleset
name: Quick
description: A short deck, Sevens to Aces, and little room for error.
order: 2
deck: 32
hand: 4
hp: 4
damage: 1
own_claim_one_in: 10
think_seconds: 0.6
reveal_seconds: 0.8
