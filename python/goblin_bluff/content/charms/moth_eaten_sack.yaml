version: 1
kind: charm
name: Moth-Eaten Sack
build: smuggler
price: 65
description: Your sack spills {shrink_sack} sooner.
rules:
  - when: always
    shrink_sack: 9
