version: 1
kind: charm
name: Double-Edged Dagger
build: gambler
price: 30
description: All damage is multiplied by {multiply_damage}, both ways.
rules:
  - when: rival_is_hit
    multiply_damage: 2
  - when: you_are_hit
    multiply_damage: 2
