version: 1
kind: charm
name: Last Candle
build: gambler
price: 60
description: While you have {hearts_at_most} hearts or fewer, every hit on your rival deals {add_damage} more.
rules:
  - when: rival_is_hit
    hearts_at_most: 6
    add_damage: 1
