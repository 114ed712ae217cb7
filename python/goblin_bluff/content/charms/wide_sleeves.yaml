version: 1
kind: charm
name: Wide Sleeves
build: sharp
price: 30
description: You hold {grow_hand} more cards.
rules:
  - when: always
    grow_hand: 3
