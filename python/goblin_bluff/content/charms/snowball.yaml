version: 1
kind: charm
name: Snowball
build: smuggler
price: 40
description: Each time you get away with {lies_in_a_row} lies in a row, the last counts {multiply_worth} times over.
rules:
  - when: you_smuggle
    lies_in_a_row: 2
    multiply_worth: 3
