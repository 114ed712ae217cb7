version: 1
kind: charm
name: Rabbit's Foot
build: gambler
price: 45
description: Once a duel, a hit that would finish you misses.
rules:
  - when: you_are_hit
    fatal: true
    times_a_duel: 1
    prevent_damage: true
