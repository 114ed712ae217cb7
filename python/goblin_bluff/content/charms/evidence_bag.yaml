version: 1
kind: charm
name: Evidence Bag
build: inquisitor
price: 55
description: A card that you catch goes into your sack, with {fill_sack} more.
rules:
  - when: you_catch
    smuggle: true
    fill_sack: 7
