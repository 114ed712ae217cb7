version: 1
kind: trick
name: Red Rag
price: 25
description: Your rival must call this claim.
rules:
  - when: before_you_place
    rival_must_call: true
