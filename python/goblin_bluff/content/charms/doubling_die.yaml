version: 1
kind: charm
name: Doubling Die
build: gambler
price: 20
description: Once a duel, you may multiply the stakes of a play by {raise_stakes}, before you answer it.
rules:
  - when: before_you_answer
    times_a_duel: 1
    raise_stakes: 2
