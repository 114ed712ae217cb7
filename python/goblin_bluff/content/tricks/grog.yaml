version: 1
kind: trick
name: Grog
price: 35
description: Heal {heal}.
rules:
  - when: before_you_place
    heal: 2
  - when: before_you_answer
    heal: 2
