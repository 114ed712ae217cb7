version: 1
kind: charm
name: Bulk Order
build: smuggler
price: 35
description: A spill of {goods_at_least} things or more deals {add_damage} more.
rules:
  - when: your_sack_spills
    goods_at_least: 3
    add_damage: 2
