version: 1
kind: charm
name: Bailiff's Hook
build: inquisitor
price: 45
description: A right call steals your rival's sack.
rules:
  - when: you_catch
    steal_sack: true
