version: 1
kind: charm
name: False Bottom
build: smuggler
price: 35
description: When your sack spills, whatever was over the limit stays in it.
rules:
  - when: your_sack_spills
    keep_overflow: true
