version: 1
kind: charm
name: Bloodhound
build: inquisitor
price: 55
description: When your rival claims a {claim_at_least} or higher, you see the suit of his card.
rules:
  - when: rival_places
    claim_at_least: 6
    see_suit: true
