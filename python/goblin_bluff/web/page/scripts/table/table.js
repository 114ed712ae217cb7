/** The table in play: it draws a view, and puts the player's decisions to them. */

/** @import { AnyEvent, BluffView, Decision, Lobby } from "protocol" */
/** @import { Match } from "../match.js" */
/** @import { Visit } from "../visit.js" */

import { byId, showScreen } from "../dom.js";
import { buzz, narrate, sound } from "../feedback.js";
import { pop } from "../motion.js";
import { openEmotes } from "../sheets/emotes.js";
import { openInfo } from "../sheets/info.js";
import { closeSheet } from "../sheets/sheet.js";
import { brief, does, index, listed, many, nameOf, plural } from "../words.js";
import { Answers } from "./answers.js";
import { showBeat } from "./beats.js";
import { Centre } from "./centre.js";
import { showDue } from "./due.js";
import { Hand } from "./hand.js";
import { Seat } from "./seat.js";
import { Timer } from "./timer.js";

const TITLE = document.title;

export class Table {
  centre = new Centre();
  timer = new Timer();
  hand = new Hand();
  #answers;
  #said = "";

  /**
   * @param {Visit} visit
   * @param {Match} match
   */
  constructor(visit, match) {
    const { players, seat: own } = match.intro;
    this.intro = match.intro;
    this.#answers = new Answers(visit, match, this.hand);
    this.seats = players.map(
      (player, seat) =>
        new Seat(player, seat === own, () =>
          seat === own ? openEmotes(visit) : openInfo(visit, seat),
        ),
    );
    const plates = this.seats.map((seat) => seat.element);
    const rivals = [...plates.slice(own + 1), ...plates.slice(0, Math.max(0, own))];
    byId("rivals").replaceChildren(...rivals);
    byId("rivals").style.setProperty("--count", String(rivals.length));
    byId("own").replaceChildren(plates[own] ?? this.#answers.emoteButton());
    byId("table").classList.toggle("watching", own < 0);
    byId("banner").textContent = "Shuffling…";
    showDue(null);
  }

  /** @param {Lobby} lobby */
  showLobby(lobby) {
    showScreen("table");
    for (const [n, seat] of this.seats.entries()) seat.showPresence(lobby.seats[n]?.presence);
    this.#answers.refresh();
  }

  /**
   * @param {AnyEvent} event
   * @param {number} seconds
   */
  show(event, seconds) {
    this.timer.stop();
    for (const seat of this.seats) seat.showWaiting(false);
    showBeat(this, event, seconds);
  }

  /**
   * @param {BluffView} view
   * @param {number[]} waiting
   * @param {number | null} deadline
   */
  settle(view, waiting, deadline) {
    for (const [n, seat] of this.seats.entries()) {
      const [claim] = view.conduct[n]?.claims ?? [];
      const placing = n === view.turn && view.placed > 0;
      seat.showCount(view.counts[n] ?? 0, view.out.indexOf(n) + 1);
      seat.showTurn(n === view.turn && !view.over);
      seat.showWaiting(waiting.includes(n));
      seat.king.act(placing ? "claim" : n === view.turn ? "think" : "idle");
      if (placing) seat.showSlip(brief(view.rank, view.placed));
      else if (view.passed.includes(n)) seat.showSlip("Pass");
      else seat.showSlip(claim ? brief(claim.rank, claim.count) : "");
    }
    this.hand.show(view.hand);
    this.hand.mark(view.rank ? [view.rank] : view.pile ? view.ranks : []);
    this.centre.show(view.pile, view.placed, view.rank);
    showDue(view);
    if (deadline === null) this.timer.stop();
    else this.timer.run(deadline);
    if (view.placed) this.sayClaim(view.turn, view.rank, view.placed, view.counts[view.turn] === 0);
    else if (!view.over) this.say(this.#toPlay(view));
  }

  /**
   * @param {Decision} decision
   * @param {BluffView} view
   */
  offer(decision, view) {
    if (decision.kind !== "challenge") {
      closeSheet();
      sound("your_turn");
      document.title = `Your turn · ${TITLE}`;
    }
    buzz(decision.kind === "challenge" ? 25 : [90, 60, 90]);
    this.timer.setOwn(true);
    this.#answers.offer(decision, view);
  }

  withdraw() {
    document.title = TITLE;
    this.timer.setOwn(false);
    this.#answers.withdraw();
  }

  stop() {
    this.withdraw();
    this.timer.stop();
    this.hand.stop();
  }

  /**
   * Puts `text` on the banner.
   * @param {string} text
   * @param {string} [more] For a screen reader only.
   */
  say(text, more = "") {
    if (text === this.#said) return;
    this.#said = text;
    byId("banner").textContent = text;
    pop(byId("banner"));
    narrate(`${text}. ${more}`);
  }

  /**
   * @param {number} seat
   * @param {number} rank
   * @param {number} count
   * @param {boolean} isLast Whether the seat has no cards left.
   */
  sayClaim(seat, rank, count, isLast) {
    const claim = `${does(this.intro, seat, "claim", "claims")} ${many(rank, count)}`;
    this.say(isLast ? `${claim}: last play!` : claim);
  }

  /** @param {BluffView} view */
  #toPlay({ turn, rank, ranks, pile, rank_rule }) {
    const choice = rank ? plural(rank).toUpperCase() : listed(ranks.map(index), "disjunction");
    const [leads, adds] = [!rank && !pile, rank_rule === "hold"];
    if (turn === this.intro.seat) {
      if (leads) return "Your lead: claim any rank";
      return adds ? `Add ${choice}, or pass` : `Your turn: claim ${choice}`;
    }
    const name = nameOf(this.intro, turn);
    return leads ? `${name} to lead` : `${name} to ${adds ? "add" : "play"} ${choice}`;
  }
}
