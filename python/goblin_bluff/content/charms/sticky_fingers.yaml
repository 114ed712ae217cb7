version: 1
kind: charm
name: Sticky Fingers
build: smuggler
price: 65
description: A lie that is caught goes into your sack anyway.
rules:
  - when: you_are_caught
    smuggle: true
