version: 1
kind: charm
name: Tight Cuffs
build: sharp
price: 30
description: Your rival holds {shrink_rival_hand} fewer cards.
rules:
  - when: always
    shrink_rival_hand: 3
