version: 1
kind: charm
name: Evidence Bag
build: inquisitor
price: 45
description: A card that you catch goes into your sack.
rules:
  - when: you_catch
    smuggle: true
