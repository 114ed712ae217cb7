version: 1
kind: charm
name: Black Cat
build: sharp
price: 75
description: Once a duel, a Spade of yours counts as true when it is called.
rules:
  - when: you_are_caught
    suit: spades
    times_a_duel: 1
    pass_as_true: true
