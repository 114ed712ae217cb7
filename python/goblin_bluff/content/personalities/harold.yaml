version: 1
kind: personality
name: Honest Harold
epithet: Who Once Believed a Fox
description: Trusting and predictable. He is slow to accuse, so lie to his face.
order: 1
character: harold
