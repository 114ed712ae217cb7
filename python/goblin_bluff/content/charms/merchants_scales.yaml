version: 1
kind: charm
name: Merchant's Scales
build: smuggler
price: 55
description: A spill that is no more than {overflow_at_most} over the limit deals {add_damage} more.
rules:
  - when: your_sack_spills
    overflow_at_most: 1
    add_damage: 1
