version: 1
kind: charm
name: Hourglass
build: inquisitor
price: 35
description: A right call after you have believed {believed_before} times in a row deals {add_damage} more.
rules:
  - when: you_catch
    believed_before: 2
    add_damage: 2
