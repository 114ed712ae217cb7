/** After a game: places, awards, the score, the lies that got through, and the next game. */

/** @import { Award, BluffView, Intro, Lie, Lobby } from "protocol" */
/** @import { Result } from "../match.js" */
/** @import { Visit } from "../visit.js" */

import { smallCards } from "../cards.js";
import { button, byId, fill, make, patch, showScreen } from "../dom.js";
import { King } from "../kings.js";
import { openLog } from "../sheets/log.js";
import { closeSheet } from "../sheets/sheet.js";
import { counted, listed, many, nameOf, place } from "../words.js";
import { isHost, ownStatus, personRow, seatWishButton, tags } from "./people.js";
import { showScore } from "./score.js";

/** @type {Record<string, [title: string, deed: (claim: string, count: number) => string]>} */
const AWARDS = {
  boldest_lie: [
    "Boldest lie",
    (claim, n) => `Claimed ${claim}, with ${counted(n, "card")} at stake`,
  ],
  smoothest_liar: ["Smoothest liar", (_, n) => `Got ${n} lies through`],
  best_call: ["Best call", (claim, n) => `Saw through ${claim}, for ${counted(n, "card")}`],
  worst_call: ["Worst call", (claim, n) => `Doubted ${claim}, and took ${counted(n, "card")}`],
};

/**
 * @param {Visit} visit
 * @param {Lobby} lobby
 * @param {Intro} intro
 * @param {Result} result
 */
export function showResults(visit, lobby, intro, result) {
  const { ending } = result;
  const places = intro.players.map((player, seat) => {
    const status = lobby.seats[seat];
    const left = ending.counts[seat] ? `${counted(ending.counts[seat], "card")} left` : "Out";
    const detail = status ? tags(lobby, status, left, status.rematch ? "Ready" : "") : left;
    return { player, detail, place: ending.places[seat] ?? 0, points: ending.points[seat] ?? 0 };
  });
  places.sort((a, b) => a.place - b.place);
  patch(byId("results-places"), places, (row) => {
    const standing = make("b", "points", place(row.place), make("small", "", `+${row.points}`));
    return personRow(row.player, row.detail, row.place === 1 ? "gloat" : "lose", standing);
  });
  showScore(byId("results-score"), lobby);
  showActions(visit, lobby);
  if (!byId("results").hidden) return;
  showStory(intro, result);
  closeSheet();
  showScreen("results");
}

/**
 * What does not change while the results are shown.
 * @param {Intro} intro
 * @param {Result} result
 */
function showStory(intro, { view, ending, outcome }) {
  const { winners, reason } = outcome;
  const verb = winners.length > 1 || winners[0] === intro.seat ? "win" : "wins";
  fill(byId("results-title"), `${listed(winners.map((seat) => nameOf(intro, seat)))} ${verb}!`);
  const kings = winners.map((seat) => new King(intro.players[seat]?.character ?? "", "win", 680));
  fill(byId("results-winners"), ...kings.map((king) => king.element));
  const ranOut = "The plays have run out, so the fewest cards decide it.";
  fill(byId("results-reason"), reason === "play_limit" && ranOut);
  const awards = ending.awards.map((award) => drawAward(intro, view, award));
  showList(byId("results-awards"), "Awards", "rows", awards);
  const lies = (ending.lies ?? []).map((lie) => drawLie(intro, lie));
  showList(byId("results-lies"), "Lies that got through", "log", lies);
}

/**
 * @param {HTMLElement} board
 * @param {string} title
 * @param {string} className
 * @param {(HTMLElement | null)[]} rows
 */
function showList(board, title, className, rows) {
  board.hidden = !rows.some(Boolean);
  fill(board, make("h2", "", title), make("ul", className, ...rows));
}

/**
 * @param {Intro} intro
 * @param {BluffView} view
 * @param {Award} award
 */
function drawAward(intro, view, { kind, seat, count, play }) {
  const [words, player] = [AWARDS[kind], intro.players[seat]];
  if (!words || !player) return null;
  const [, rank = 0, claimed = 0] = view.log[play ?? -1] ?? [];
  const who = { name: `${words[0]}: ${nameOf(intro, seat)}`, character: player.character };
  return personRow(
    who,
    words[1](many(rank, claimed), count),
    kind === "worst_call" ? "hurt" : "claim",
  );
}

/**
 * @param {Intro} intro
 * @param {Lie} lie
 */
function drawLie(intro, { seat, rank, cards, true_cards }) {
  const claim = make("b", "", `${nameOf(intro, seat)}: ${many(rank, cards.length)}`);
  return make("li", "", claim, smallCards(cards, true_cards));
}

/**
 * @param {Visit} visit
 * @param {Lobby} lobby
 */
function showActions(visit, lobby) {
  const deal = () => visit.ask({ type: "start" });
  patch(byId("results-more"), [isHost(lobby)], (hosts) =>
    make(
      "div",
      "pairs",
      button("The log", "purple", () => openLog(visit)),
      hosts && button("Change the table", "purple", () => visit.ask({ type: "reopen" })),
    ),
  );
  const isDone = lobby.seat < 0 || Boolean(ownStatus(lobby)?.rematch);
  if (lobby.seat < 0 && !isHost(lobby))
    return seatWishButton(byId("results-actions"), visit, lobby);
  patch(byId("results-actions"), [{ isDone, hosts: isHost(lobby) }], ({ hosts }) => {
    const vote = () => visit.ask({ type: "rematch", match: visit.match?.number ?? 0 });
    if (!isDone) return button("Play again", "green", vote);
    return hosts
      ? button("Deal without waiting", "gold", deal)
      : make("p", "", "Waiting for the others");
  });
}
