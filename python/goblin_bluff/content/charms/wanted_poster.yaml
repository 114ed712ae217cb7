version: 1
kind: charm
name: Wanted Poster
build: inquisitor
price: 30
description: A card that you catch pays its value {coins_per_rank} times over.
rules:
  - when: you_catch
    coins_per_rank: 3
