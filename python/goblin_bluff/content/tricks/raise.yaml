version: 1
kind: trick
name: Raise
price: 15
description: Multiply the stakes of this play by {raise_stakes}.
rules:
  - when: before_you_place
    raise_stakes: 2
  - when: before_you_answer
    raise_stakes: 2
