version: 1
kind: charm
name: Jester's Cap
build: sharp
price: 60
description: Every card of yours up to a {card_at_most} counts as true when it is called.
rules:
  - when: you_are_caught
    card_at_most: 3
    pass_as_true: true
