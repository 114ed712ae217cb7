version: 1
kind: charm
name: Bottomless Sack
build: smuggler
price: 40
description: Your sack spills {grow_sack} later, and deals {add_damage} more.
rules:
  - when: always
    grow_sack: 7
  - when: your_sack_spills
    add_damage: 2
