version: 1
kind: charm
name: Lucky Seven
build: gambler
price: 35
description: When you claim a {claim_at_least}, the stakes and your card's worth are multiplied by {raise_stakes}.
rules:
  - when: you_claim
    claim_at_least: 7
    claim_at_most: 7
    raise_stakes: 3
  - when: you_smuggle
    claim_at_least: 7
    claim_at_most: 7
    multiply_worth: 3
