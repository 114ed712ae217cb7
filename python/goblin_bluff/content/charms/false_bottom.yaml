version: 1
kind: charm
name: False Bottom
build: smuggler
price: 45
description: When your sack spills, whatever was over the limit stays in it, and {fill_sack} more.
rules:
  - when: your_sack_spills
    keep_overflow: true
    fill_sack: 7
