version: 1
kind: charm
name: Keyhole
build: inquisitor
price: 40
description: Your rival's highest card is turned face up, and when he plays it, the next.
rules:
  - when: always
    face_up: 1
