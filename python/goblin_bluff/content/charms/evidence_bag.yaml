version: 1
kind: charm
name: Evidence Bag
build: inquisitor
price: 35
description: A card that you catch goes into your sack.
rules:
  - when: you_catch
    smuggle: true
