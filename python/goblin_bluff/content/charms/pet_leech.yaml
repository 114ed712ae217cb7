version: 1
kind: charm
name: Pet Leech
build: inquisitor
price: 70
description: Your first right call of a duel heals {heal}.
rules:
  - when: you_catch
    times_a_duel: 1
    heal: 1
