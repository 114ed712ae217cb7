version: 1
kind: charm
name: Forged Label
build: smuggler
price: 35
description: A card in your sack counts as what you claimed, if that is more, plus {add_worth}.
rules:
  - when: you_smuggle
    worth_of_claim: true
    add_worth: 4
