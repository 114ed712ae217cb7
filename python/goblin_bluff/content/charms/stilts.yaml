version: 1
kind: charm
name: Stilts
build: smuggler
price: 40
description: Every card up to a {card_at_most} counts as {worth_at_least} in your sack.
rules:
  - when: you_smuggle
    card_at_most: 6
    worth_at_least: 14
