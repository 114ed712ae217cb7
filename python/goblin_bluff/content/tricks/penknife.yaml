version: 1
kind: trick
name: Penknife
price: 15
description: Slit your rival's sack, and he loses all that is in it.
rules:
  - when: before_you_place
    empty_rival_sack: true
  - when: before_you_answer
    empty_rival_sack: true
