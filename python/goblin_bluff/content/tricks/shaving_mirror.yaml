version: 1
kind: trick
name: Shaving Mirror
price: 25
description: See the card on the table.
rules:
  - when: before_you_answer
    see_card: true
