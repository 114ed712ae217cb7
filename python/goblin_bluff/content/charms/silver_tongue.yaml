version: 1
kind: charm
name: Silver Tongue
build: sharp
price: 70
description: "{times_a_duel} times a duel, you may make your rival believe."
rules:
  - when: before_you_place
    times_a_duel: 3
    rival_must_believe: true
