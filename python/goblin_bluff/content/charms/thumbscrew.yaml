version: 1
kind: charm
name: Thumbscrew
build: inquisitor
price: 60
description: Catching a {card_at_least} or higher deals {add_damage} more.
rules:
  - when: you_catch
    card_at_least: 9
    add_damage: 1
