version: 1
kind: charm
name: Royal Pardon
build: inquisitor
price: 80
description: Your first wrong call of a duel is free.
rules:
  - when: you_call_in_vain
    times_a_duel: 1
    prevent_damage: true
