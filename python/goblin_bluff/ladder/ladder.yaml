# The Royal Ladder, from the weakest King to the strongest: the order of their personalities.
# A line's speaker is `king`, `you` or `coach`. Defeats bring the hints in turn.
version: 1
rungs:
  - opponent: harold
    arena: tavern
    ruleset: smuggler
    modifiers: [no-side-matches]
    before:
      - you: I hear the High Throne goes to whoever can out-lie six Kings.
      - king: It does! I only came in for a bun. Is that crown real gold?
      - you: Yes.
      - king: How lovely.
      - coach: >-
          On the Ladder a lie pays. Each one that he believes puts your card's value in your sack,
          and at 21 the sack spills and costs him a heart. He has a sack too.
    won:
      - king: Do you know, I think one or two of those were not quite true.
      - you: Never.
      - king: Oh, good. Take a bun for the road. You will smell the next King before you see him.
    lost:
      - king: I won? Oh dear. Are you all right? Have my bun.
    hints:
      - Lie with your highest card, even when you hold the truth. Two court cards fill a sack.
      - Harold hardly ever lies by choice. Believe him, unless you know of three of his rank.
      - He grows warier with each lie he sees. Once he starts calling, let him run into the truth.

  - opponent: goblin-king
    arena: volcano
    ruleset: smuggler
    modifiers: [double-goblins, comedy]
    dealt: [RESET]
    before:
      - king: WHO DARES? No, really, who? I was not listening.
      - you: Your table is on fire.
      - king: IT IS A FEATURE.
      - coach: >-
          I stacked the Reset Card into your hand. Play it when a claim corners you: the table is
          shuffled, both sacks are emptied, and you draw for a new claim.
    won:
      - king: I MEANT TO LOSE! It is part of a larger plan!
      - you: What plan?
      - king: LUNCH.
    lost:
      - king: I WON! At what? Do it again!
    hints:
      - He smuggles on a whim, with any old card. Call when you know of two of his rank.
      - His calls are noise, so do not try to read them. Tell the truth and let him run into it.
      - Play the Reset Card when your own sack is empty and he has been believed for a while.

  - opponent: steve
    arena: dungeon
    ruleset: smuggler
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
      - Leave your sack empty for once. A lie pays only if he calls less than one time in five.
      - When you are ahead, believe the play after a call. A side match is anyone's game.

  - opponent: greg
    arena: pirate_ship
    ruleset: smuggler
    modifiers: [grudge]
    side_matches: [coin_flip, dice_roll, rock_paper_scissors, arm_wrestling, reaction_test, poker]
    before:
      - king: Welcome aboard! I won her on Monday. I lose her on Thursday, as a rule.
      - you: Shall we keep the stakes sensible?
      - king: Ha! That is what I said on Monday.
      - coach: He cannot leave a sack half full. And a Grudge here may bring out coins, dice or worse.
    won:
      - king: Best of three? No? Then the ship is yours. And the parrot's debts.
      - you: Keep the ship. Just put me ashore.
      - king: Toss you for it.
    lost:
      - king: The streak lives! Nobody touch me, nobody wash anything.
    hints:
      - Greg is greedy, and most of all while he is winning. That is the time to call.
      - After a few losses he loses his nerve and stops calling. Smuggle your Aces then.
      - When you have believed him twice since his last spill, his next lie may well spill it.

  - opponent: mike
    arena: forest
    ruleset: smuggler
    modifiers: [grudge]
    side_matches: [memory, chess]
    before:
      - king: We have met. You were four. You said that you had not eaten the jam.
      - you: I had not eaten the jam.
      - king: Same eyebrow, too.
      - coach: He remembers every reveal and all that spills. Only the Reset Card wipes his slate.
    won:
      - king: I have gone over every play twice, and I still lose.
      - you: Try to forget it.
      - king: That was unkind.
    lost:
      - king: I shall treasure this. I have no choice.
    hints:
      - A spill shows Mike how you lie. Smuggle early, then tell the truth while he hunts you.
      - He learns when you lie by choice. Never do it to a rhythm.
      - Count as he does. The tracker at the top shows every copy that you know of.

  - opponent: judge
    arena: castle
    ruleset: smuggler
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
      - He lies more the less you call. Call about one claim in five, on your best evidence.
      - He reads your hand from your calls. Now and then, let a likely lie go by.
      - Never lie and he will never call; always lie and he always will. Mix it. And appeal!

ending: >-
  Six Kings swore that they saw it coming. The goblins cheered, mostly for the right person. And you
  vowed to rule honestly, which everyone agreed was your best one yet.
