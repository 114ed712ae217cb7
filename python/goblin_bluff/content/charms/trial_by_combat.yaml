version: 1
kind: charm
name: Trial by Combat
build: gambler
price: 70
description: Once a duel, a wrong call of yours starts a side match instead of costing you.
rules:
  - when: you_call_in_vain
    times_a_duel: 1
    prevent_damage: true
    side_match: true
