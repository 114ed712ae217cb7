version: 1
kind: charm
name: Blood Pact
build: gambler
price: 30
description: Once a duel, you may give {give_hearts} heart to put {fill_sack} into your sack.
rules:
  - when: before_you_place
    times_a_duel: 1
    give_hearts: 1
    fill_sack: 30
