version: 1
kind: trick
name: Brick
price: 18
description: Put {fill_sack} into your sack.
rules:
  - when: before_you_place
    fill_sack: 12
