version: 1
kind: charm
name: False Moustache
build: honest-bait
price: 65
description: Your rival must call whenever you claim a {claim_at_most} or lower.
rules:
  - when: you_claim
    claim_at_most: 3
    rival_must_call: true
