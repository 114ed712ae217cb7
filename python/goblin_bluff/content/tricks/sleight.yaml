version: 1
kind: trick
name: Sleight
price: 10
description: Swap up to {redraw} of your cards for new ones.
rules:
  - when: before_you_place
    redraw: 2
