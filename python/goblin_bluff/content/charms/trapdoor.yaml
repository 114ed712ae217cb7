version: 1
kind: charm
name: Trapdoor
build: sharp
price: 15
description: "{times_a_duel} times a duel, you may swap up to {redraw} cards for new ones."
rules:
  - when: before_you_place
    times_a_duel: 2
    redraw: 3
