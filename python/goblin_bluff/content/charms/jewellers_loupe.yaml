version: 1
kind: charm
name: Jeweller's Loupe
build: smuggler
price: 55
description: Diamonds count {multiply_worth} times over in your sack.
rules:
  - when: you_smuggle
    suit: diamonds
    multiply_worth: 3
