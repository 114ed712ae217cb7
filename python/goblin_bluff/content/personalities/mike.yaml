version: 1
kind: personality
name: Memory Mike
epithet: Who Remembers What You Did
description: He counts the reveals and learns your rhythm. Strongest late.
order: 5
character: mike
