version: 1
kind: charm
name: Forked Tongue
build: sharp
price: 40
description: Each turn, you may swap your claim for a second one.
rules:
  - when: before_you_place
    second_claim: true
