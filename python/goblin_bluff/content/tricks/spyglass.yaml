version: 1
kind: trick
name: Spyglass
price: 10
description: See the suit of the card on the table.
rules:
  - when: before_you_answer
    see_suit: true
