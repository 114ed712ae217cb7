version: 1
kind: charm
name: Sticky Fingers
build: smuggler
price: 35
description: A lie that is caught goes into your sack anyway.
rules:
  - when: you_are_caught
    smuggle: true
