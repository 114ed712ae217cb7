version: 1
kind: personality
name: Royal Judge
epithet: Weigher of Every Word
description: Calm and led by the odds. Repeat yourself and he will notice.
order: 6
character: judge
