/** A player's info card: all that the table has seen of them. */

/** @import { Claim } from "protocol" */
/** @import { Visit } from "../visit.js" */

import { smallCards } from "../cards.js";
import { make, patch } from "../dom.js";
import { portrait } from "../kings.js";
import { removeButton } from "../screens/people.js";
import { counted, isolated, many } from "../words.js";
import { openSheet } from "./sheet.js";

/**
 * @param {Visit} visit
 * @param {number} seat
 */
export function openInfo(visit, seat) {
  const { match, lobby } = visit;
  const [player, status] = [match?.intro.players[seat], lobby?.seats[seat]];
  if (!match || !player || !lobby || !status) return;
  const [totals, claims, lies] = [make("div", ""), make("ol", "log"), make("ol", "log")];
  const level = status.bot && `Computer player: ${lobby.bots[status.bot] ?? status.bot}`;
  const content = [
    make("div", "sitter", portrait(player.character), totals),
    make("h3", "", "Latest claims"),
    claims,
    make("h3", "", "Latest lies caught"),
    lies,
    make("div", "stack", removeButton(visit, lobby, status, "Remove from the table")),
  ];
  openSheet(isolated(player.name), content, () => {
    const conduct = match.view?.conduct[seat];
    if (!match.view || !conduct) return;
    const lines = [
      counted(match.view.counts[seat] ?? 0, "card"),
      `Plays: ${conduct.plays}. Caught lying: ${conduct.caught}.`,
      `Calls: ${conduct.calls}. Right: ${conduct.right_calls}.`,
      ...(level ? [level] : []),
    ];
    patch(totals, lines, (line) => make("p", "", line));
    patch(claims, conduct.claims, drawClaim);
    patch(lies, conduct.lies, drawClaim);
  });
}

/** @param {Claim} claim */
function drawClaim({ rank, count, shown, lie }) {
  const claim = make("b", "", many(rank, count));
  if (!shown.length) return make("li", "", claim, make("span", "aside", "not called"));
  return make("li", lie ? "lie" : "truth", claim, lie ? "a lie" : "true", smallCards(shown));
}
