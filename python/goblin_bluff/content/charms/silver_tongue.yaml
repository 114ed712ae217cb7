version: 1
kind: charm
name: Silver Tongue
build: sharp
price: 50
description: Once a duel, you may make your rival believe.
rules:
  - when: before_you_place
    times_a_duel: 1
    rival_must_believe: true
