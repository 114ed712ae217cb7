version: 1
kind: charm
name: Hourglass
build: inquisitor
price: 65
description: After you have believed {believed_before} times in a row, a wrong call is free and a right one deals {add_damage} more.
rules:
  - when: you_catch
    believed_before: 3
    add_damage: 1
  - when: you_call_in_vain
    believed_before: 3
    prevent_damage: true
