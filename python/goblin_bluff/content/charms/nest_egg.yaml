version: 1
kind: charm
name: Nest Egg
build: gambler
price: 30
description: After each duel, you gain a coin for every {interest_per} that you have kept, up to {interest_up_to}.
rules:
  - when: you_are_paid
    interest_per: 3
    interest_up_to: 30
