version: 1
kind: charm
name: Black Cat
build: sharp
price: 85
description: Once a duel, a black lie of yours that is called counts as true, and goes into your sack.
rules:
  - when: you_are_caught
    suit: black
    times_a_duel: 1
    pass_as_true: true
    smuggle: true
