version: 1
kind: trick
name: Wet Ink
price: 15
description: Swap your claim for any other.
rules:
  - when: before_you_place
    swap_claim: true
