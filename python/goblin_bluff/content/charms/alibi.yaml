version: 1
kind: charm
name: Alibi
build: sharp
price: 90
description: The first time you are caught in a duel is free.
rules:
  - when: you_are_caught
    times_a_duel: 1
    prevent_damage: true
