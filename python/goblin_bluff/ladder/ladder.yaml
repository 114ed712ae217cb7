# The Royal Ladder, from the weakest King to the strongest: the order of their personalities.
# A line's speaker is `king`, `you` or `coach`. Defeats bring the hints in turn.
version: 1
rungs:
  - opponent: harold
    arena: tavern
    ruleset: quick
    modifiers: [no-side-matches]
    before:
      - you: I hear the High Throne goes to whoever can out-lie six Kings.
      - king: It does! I only came in for a bun. Is that crown real gold?
      - you: Yes.
      - king: How lovely.
    won:
      - king: Do you know, I think one or two of those were not quite true.
      - you: Never.
      - king: Oh, good. Take a bun for the road. You will smell the next King before you see him.
    lost:
      - king: I won? Oh dear. Are you all right? Have my bun.
    hints:
      - Harold tells the truth whenever he can. Call when you hold two or more of his rank.
      - He is slow to accuse, so lie with your spare cards and keep many different ranks.
      - Believing costs nothing. If you hold none of the rank, let it go.

  - opponent: goblin-king
    arena: volcano
    ruleset: classic
    modifiers: [double-goblins, comedy]
    dealt: [RESET]
    before:
      - king: WHO DARES? No, really, who? I was not listening.
      - you: Your table is on fire.
      - king: IT IS A FEATURE.
      - coach: >-
          I stacked the Reset Card into your hand. Play it when a claim corners you: the table is
          shuffled, and you draw for a new claim.
    won:
      - king: I MEANT TO LOSE! It is part of a larger plan!
      - you: What plan?
      - king: LUNCH.
    lost:
      - king: I WON! At what? Do it again!
    hints:
      - He lies even when he has no need to. Call him more than you would anyone else.
      - His calls are noise, so do not try to read them. Tell the truth and let him run into it.
      - Save the Reset Card for a claim you cannot meet, when your hearts are low.

  - opponent: steve
    arena: dungeon
    ruleset: classic
    modifiers: [grudge]
    before:
      - king: I locked myself in here. It is the only room I have finished searching.
      - you: Good evening.
      - king: Is it? Prove it.
      - coach: >-
          Steve bears a Grudge: back-to-back calls start a side match, and its loser pays in hearts.
          His is Russian Roulette, with soot.
    won:
      - king: You told the truth. To my face. What kind of monster are you?
      - you: You can trust me.
      - king: Guards! No, not you. I do not know you.
    lost:
      - king: I knew it. I do not know what, but I knew it.
    hints:
      - Steve calls far too often. Every true card you play is a trap.
      - Keep as many different ranks as you can, and lie with your doubles.
      - When you are ahead, believe the play after a call. A side match is anyone's game.

  - opponent: greg
    arena: pirate_ship
    ruleset: classic
    modifiers: [double-damage, grudge]
    side_matches: [coin_flip, dice_roll, rock_paper_scissors, arm_wrestling, reaction_test, poker]
    before:
      - king: Welcome aboard! I won her on Monday. I lose her on Thursday, as a rule.
      - you: Shall we keep the stakes sensible?
      - king: Ha! Doubled, then.
      - coach: Every call hurts double here, and a Grudge may bring out coins, dice or worse.
    won:
      - king: Best of three? No? Then the ship is yours. And the parrot's debts.
      - you: Keep the ship. Just put me ashore.
      - king: Toss you for it.
    lost:
      - king: The streak lives! Nobody touch me, nobody wash anything.
    hints:
      - Greg bluffs most while he is winning. That is the time to call.
      - After a few losses he loses his nerve and stops calling. Shed your bad cards then.
      - With damage doubled, a thin call is dear. Wait until you know of two copies.

  - opponent: mike
    arena: forest
    ruleset: marathon
    modifiers: [grudge]
    side_matches: [memory, chess]
    before:
      - king: We have met. You were four. You said that you had not eaten the jam.
      - you: I had not eaten the jam.
      - king: Same eyebrow, too.
      - coach: A long duel, and he counts every reveal. The Reset Card wipes his slate of cards.
    won:
      - king: I have gone over every play twice, and I still lose.
      - you: Try to forget it.
      - king: That was unkind.
    lost:
      - king: I shall treasure this. I have no choice.
    hints:
      - Mike grows stronger as cards are shown. Take your chances early.
      - He learns when you lie by choice. Never do it to a rhythm.
      - Count as he does. The tracker at the top shows every copy that you know of.

  - opponent: judge
    arena: castle
    ruleset: classic
    modifiers: [no-side-matches]
    before:
      - king: You stand accused of wanting the High Throne. How do you plead?
      - you: Not guilty.
      - king: An excellent start. No dice, no soot, no excuses. Be seated.
      - coach: He plays the odds and nothing else. I have no more to teach. Make me proud.
    won:
      - king: I have weighed every word you said, and found almost nothing in them.
      - you: Thank you.
      - king: The court finds you thoroughly unreliable. All rise for the High King.
    lost:
      - king: Guilty. You may appeal as often as you like. I enjoy it.
    hints:
      - He never lies when he holds the rank. Only the copies you know of can convict him.
      - He reads your hand from your calls. Now and then, let a likely lie go by.
      - He waits for good odds, so wait for better. Even perfect play loses to him often. Appeal!

ending: >-
  Six Kings swore that they saw it coming. The goblins cheered, mostly for the right person. And you
  vowed to rule honestly, which everyone agreed was your best one yet.
