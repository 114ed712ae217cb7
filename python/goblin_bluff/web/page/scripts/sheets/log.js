/** Every play so far, the latest first. */

/** @import { BluffView, Intro, Logged } from "protocol" */
/** @import { Visit } from "../visit.js" */

import { smallCards } from "../cards.js";
import { make, named, patch } from "../dom.js";
import { counted, index, LOWEST_RANK, many, nameOf } from "../words.js";
import { openSheet } from "./sheet.js";

/** @param {Visit} visit */
export function openLog({ match }) {
  const [tracker, plays] = [make("ul", "tracker"), make("ol", "log")];
  const note = make("p", "aside");
  named(tracker, "Claimed since the pile was last taken");
  openSheet("The log", [tracker, note, plays], () => {
    if (!match?.view) return;
    const { log, claimed } = match.view;
    patch(tracker, [...claimed.entries()], ([n, count]) => {
      const cells = [make("b", "", index(n + LOWEST_RANK)), count ? String(count) : "·"];
      return named(make("li", count ? "" : "none", ...cells), many(n + LOWEST_RANK, count));
    });
    note.textContent = summary(match.view);
    patch(plays, [...log].reverse(), (entry) => drawPlay(match.intro, entry));
  });
}

/** @param {BluffView} view */
function summary({ aside, plays_left, over }) {
  const out = aside ? ` ${counted(aside, "card")} out of the game.` : "";
  const limit = over ? "" : ` ${counted(plays_left, "play")} until the fewest cards wins.`;
  return `Above: the claims in this pile.${out}${limit}`;
}

/**
 * @param {Intro} intro
 * @param {Logged} entry
 */
function drawPlay(intro, [seat, rank, count, pile, call]) {
  const claim = make("b", "", `${nameOf(intro, seat)}: ${many(rank, count)}`);
  const cards = counted(pile ?? 0, "card");
  if (!call) return make("li", "", claim, Boolean(pile) && make("small", "", `${cards} cleared.`));
  const [caller, lie, taker, shown] = call;
  const verdict = `${nameOf(intro, caller)} called ${lie ? "a lie" : "the truth"}.`;
  const detail = make("small", "", `${verdict} ${nameOf(intro, taker)} took ${cards}.`);
  return make("li", lie ? "lie" : "truth", claim, smallCards(shown), detail);
}
