version: 1
kind: charm
name: Forged Label
build: smuggler
price: 30
description: A card in your sack counts as what you claimed, if that is more.
rules:
  - when: you_smuggle
    worth_of_claim: true
