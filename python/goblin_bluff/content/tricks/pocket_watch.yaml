version: 1
kind: trick
name: Pocket Watch
price: 18
description: Your rival must believe this claim.
rules:
  - when: before_you_place
    rival_must_believe: true
