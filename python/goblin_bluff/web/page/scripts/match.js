/** One match as this browser follows it: updates in, answers out. The table draws it. */

/** @import { Answer, BluffView, Dealt, Decision, Ending, Outcome, Update, Updated } from "protocol" */
/** @import { Visit } from "./visit.js" */

import facts from "./facts.js";
import { now, Playback } from "./playback.js";
import { Table } from "./table/table.js";

const ACK_SECONDS = 5;
/** How long after a timer has run out the server may still be silent. */
const OVERDUE_SECONDS = 12;

/** @typedef {{ view: BluffView, ending: Ending, outcome: Outcome }} Result */

export class Match {
  /**
   * As it was last shown, which may be behind the server's.
   * @type {BluffView | null}
   */
  view = null;
  /**
   * Set once the end has been shown.
   * @type {Result | null}
   */
  result = null;
  /** Whether claims are let stand without asking, until the player is needed. */
  passing = false;
  #visit;
  #playback;
  /** @type {Update | null} */
  #latest = null;
  /** @type {Decision | null} */
  #open = null;
  #openedAt = 0;
  /**
   * The answer that the server has yet to acknowledge.
   * @type {Answer | null}
   */
  #sent = null;
  #rejoined = false;
  /** The rank that was chosen along with the cards just played. */
  #rank = "";

  /**
   * @param {Visit} visit
   * @param {Dealt} dealt
   */
  constructor(visit, dealt) {
    this.#visit = visit;
    this.number = dealt.match;
    this.intro = dealt.intro;
    this.table = new Table(visit, this);
    this.#playback = this.#newPlayback();
  }

  /** The connection is back. The next update says how things stand. */
  rejoin() {
    this.#playback.stop();
    this.#playback = this.#newPlayback();
    this.#rejoined = true;
  }

  stop() {
    this.#playback.stop();
    this.table.stop();
  }

  /** @param {Updated} updated */
  receive({ update }) {
    const [first] = update.beats;
    if (first?.number === 1) first.seconds += facts.openingSeconds;
    this.#latest = { ...update, view: update.view ?? this.#latest?.view ?? null };
    if (update.decision?.id !== this.#sent?.decision) this.#sent = null;
    if (this.#sent && this.#rejoined) this.#visit.connection?.send(this.#sent);
    this.#rejoined = false;
    if (update.decision?.id !== this.#open?.id) this.#close();
    const show = this.#playback.push(this.#latest);
    // A table stands still without its players, so only a player can count on news.
    if (update.outcome || this.intro.seat < 0) return;
    const due = this.#sent ? ACK_SECONDS : show + (update.limit ?? 0) + OVERDUE_SECONDS;
    this.#visit.connection?.expectNews(due);
  }

  /**
   * Answers the open decision. If the line is down, the answer goes when it is back.
   * @param {string[]} picks
   * @param {number} [rank] For the decision that may follow a play.
   */
  answer(picks, rank) {
    if (!this.#open) return;
    const millis = Math.max(1, Math.round((now() - this.#openedAt) * 1000));
    const [token, decision] = [this.#visit.token, this.#open.id];
    this.#sent = { type: "move", token, match: this.number, decision, picks, millis };
    this.#rank = String(rank ?? "");
    this.#close();
    this.#visit.connection?.send(this.#sent);
    this.#visit.connection?.expectNews(ACK_SECONDS);
  }

  /** The answer was refused, so its decision is open again. */
  takeBack() {
    this.#sent = null;
    if (this.#latest?.decision && this.view) this.#ask(this.#latest.decision, this.view, now());
  }

  #close() {
    this.#open = null;
    this.table.withdraw();
  }

  #newPlayback() {
    return new Playback(
      (event, seconds) => this.table.show(event, seconds),
      (update, since) => this.#settle(update, since),
    );
  }

  /**
   * @param {Update} update
   * @param {number} since
   */
  #settle({ view, decision, waiting, limit, outcome }, since) {
    if (!view) return;
    this.view = view;
    this.table.settle(view, waiting, limit === null ? null : since + limit);
    if (outcome && view.ending) this.result = { view, ending: view.ending, outcome };
    if (decision && decision.id !== this.#open?.id && !this.#sent) {
      // Coming back must not make a call look quick: the part of the window that is gone counts.
      const gone = (this.#visit.lobby?.options.call_seconds ?? 0) - (limit ?? 0);
      this.#ask(decision, view, since - Math.max(0, gone));
    }
    this.#visit.refresh();
  }

  /**
   * @param {Decision} decision
   * @param {BluffView} view
   * @param {number} openedAt
   */
  #ask(decision, view, openedAt) {
    this.#open = decision;
    this.#openedAt = openedAt;
    this.passing &&= decision.kind === "challenge" && view.counts[view.turn] !== 0;
    if (this.passing) this.answer(["pass"]);
    else if (decision.kind === "name_rank" && decision.options.includes(this.#rank)) {
      this.answer([this.#rank]);
    } else this.table.offer(decision, view);
  }
}
