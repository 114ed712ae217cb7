version: 1
kind: personality
name: Suspicious Steve
epithet: Doubter of His Own Shadow
description: He calls often. Honest cards make him pay for it.
order: 3
character: steve
