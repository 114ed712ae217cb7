version: 1
kind: trick
name: Rummage
price: 10
description: Learn what your rival's sack holds.
rules:
  - when: before_you_place
    see_sack: true
  - when: before_you_answer
    see_sack: true
