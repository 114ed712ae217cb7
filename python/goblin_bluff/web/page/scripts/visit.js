/** One browser's stay at one table: it says hello, and shows the screen that the news calls for. */

/** @import { Closed, Create, Dealt, Join, Lobby, News, Options, Request, Resume } from "protocol" */

import { linkTo } from "./codes.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import facts from "./facts.js";
import { toast } from "./feedback.js";
import { Match } from "./match.js";
import { showDoor } from "./screens/door.js";
import { showLobby } from "./screens/lobby.js";
import { showDesktopOnly, showNotice, startAgain } from "./screens/notice.js";
import { freeSeat, isHost, ownStatus, showKnocks } from "./screens/people.js";
import { showResults } from "./screens/results.js";
import { offerSheets } from "./sheets/all.js";
import { showEmote } from "./sheets/emotes.js";
import { closeSheet, refreshSheet } from "./sheets/sheet.js";
import { freshTicket, keepTicket, prefs, savePrefs, ticketFor } from "./storage.js";

/** A break is not mentioned until this many tries have failed. */
const QUIET_FAILURES = 2;
/** After these refusals, the same hello may succeed later. */
const WORTH_RETRYING = ["wrong_codes", "too_many", "busy", "too_fast", "full", "malformed"];
const AT_TABLE = "at the table";

/** @typedef {Pick<Join, "name" | "king" | "watch">} Guest */

export class Visit {
  /** @type {Lobby | null} */
  lobby = null;
  /** @type {Match | null} */
  match = null;
  /** @type {Connection | null} */
  connection = null;
  #ticket;
  /** @type {"join" | "create"} */
  #arrival = "join";
  /**
   * The host's changes. Each is sent again with the next, which may be made before the reply.
   * @type {Options}
   */
  #changes = {};

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.#ticket = ticketFor(code) ?? freshTicket();
    offerSheets(this);
    addEventListener("popstate", () => {
      if (this.lobby && history.state !== AT_TABLE)
        toast("Your seat is kept if you go back again.");
    });
  }

  get token() {
    return this.#ticket.token;
  }

  /** Returns to this browser's place at the table, or else asks who is joining. */
  begin() {
    history.replaceState(history.state, "", linkTo(this.code));
    if (ticketFor(this.code)) this.#resume();
    else this.#askWho();
  }

  /** Asks who is hosting, and creates the table. */
  host() {
    this.#arrival = "create";
    this.#askWho();
  }

  /** @param {Request} request */
  ask(request) {
    if (!this.connection?.send(request)) this.#decline("Not connected. Try again in a moment.");
  }

  /** @param {Options} change */
  configure(change) {
    Object.assign(this.#changes, change);
    this.ask({ type: "configure", options: { ...this.lobby?.options, ...this.#changes } });
  }

  /** Shows the screen for how things stand. */
  refresh() {
    const { lobby, match } = this;
    if (!lobby) return;
    showKnocks(this, lobby);
    if (lobby.options.game !== "bluff") showDesktopOnly(this);
    else if (!lobby.started) showLobby(this, lobby);
    else if (match?.result) showResults(this, lobby, match.intro, match.result);
    else match?.table.showLobby(lobby);
    refreshSheet();
  }

  /** @param {string} [problem] */
  #askWho(problem = "") {
    showDoor(this.#arrival === "create", problem, (guest) => {
      // Another tab may have come to the table since this one was opened.
      this.#ticket = ticketFor(this.code) ?? this.#ticket;
      keepTicket(this.code, this.#ticket);
      // With one more entry in the history, a stray swipe or Back stays at the table.
      if (history.state !== AT_TABLE) {
        history.replaceState(null, "", linkTo(this.code));
        history.pushState(AT_TABLE, "");
      }
      this.#connect({ type: this.#arrival, version: facts.version, token: this.token, ...guest });
    });
  }

  #resume() {
    this.#connect({ type: "resume", version: facts.version, token: this.token });
  }

  /** @param {Create | Join | Resume} hello */
  #connect(hello) {
    showNotice("Finding the table…", "");
    this.connection = new Connection(this.code, hello, {
      hear: (news) => (news.type === "closed" ? this.#end(news, hello) : this.#hear(news)),
      broke: (failures, reason) => {
        if (failures < QUIET_FAILURES) return;
        if (this.lobby) byId("offline").hidden = false;
        else showNotice("Still trying…", facts.reasons[reason] ?? "");
      },
    });
  }

  /** @param {Exclude<News, Closed>} news */
  #hear(news) {
    switch (news.type) {
      case "lobby":
        return this.#takeLobby(news);
      case "knocked":
        return showNotice("Knock, knock", "The host has been asked to let you in.");
      case "dealt":
        return this.#takeDeal(news);
      case "updated":
        return this.match?.receive(news);
      case "emoted":
        return showEmote(this, news);
      case "declined":
        if (news.reason === "illegal") this.match?.takeBack();
        if (news.reason !== "stale") this.#decline(facts.reasons[news.reason] ?? news.text);
    }
  }

  /**
   * A request changed nothing, so the control that made it is drawn again as it was.
   * @param {string} why
   */
  #decline(why) {
    toast(why);
    this.#changes = {};
    for (const id of ["lobby-options", "lobby-seats"]) byId(id).replaceChildren();
    this.refresh();
  }

  /** @param {Lobby} lobby */
  #takeLobby(lobby) {
    if (!this.lobby) {
      prefs.lastCode = this.code;
      savePrefs();
    }
    this.lobby = lobby;
    this.#arrival = "join";
    byId("offline").hidden = true;
    if (!lobby.started) this.#dropMatch();
    if (!isHost(lobby)) this.#changes = {};
    this.#sitOnlyForBluff(lobby);
    keepTicket(this.code, this.#ticket);
    this.refresh();
  }

  /**
   * Leaves the seat to others while the table is set for another game, and takes one again after.
   * @param {Lobby} lobby
   */
  #sitOnlyForBluff(lobby) {
    if (lobby.options.game !== "bluff") {
      if (!ownStatus(lobby)?.plays || (lobby.started && lobby.seat >= 0)) return;
      this.#ticket.stoodUp = true;
      this.ask({ type: "sit", seat: -1 });
    } else if (this.#ticket.stoodUp) {
      this.#ticket.stoodUp = false;
      const seat = freeSeat(lobby);
      if (seat !== null) this.ask({ type: "sit", seat });
    }
  }

  /** @param {Dealt} dealt */
  #takeDeal(dealt) {
    if (dealt.match === this.match?.number && dealt.intro.seat === this.match.intro.seat) {
      return this.match.rejoin();
    }
    this.#dropMatch();
    closeSheet();
    if (dealt.intro.game === "bluff") this.match = new Match(this, dealt);
    this.refresh();
  }

  #dropMatch() {
    this.match?.stop();
    this.match = null;
  }

  /**
   * @param {Closed} closed
   * @param {Create | Join | Resume} hello
   */
  #end({ reason, text }, hello) {
    const [wasIn, words] = [this.lobby !== null, facts.reasons[reason] ?? text];
    this.#dropMatch();
    this.lobby = this.connection = null;
    closeSheet();
    byId("offline").hidden = true;
    byId("knocks").replaceChildren();
    if (reason === "bad_name" || reason === "seat_gone") return this.#askWho(words);
    if (reason === "replaced") {
      return showNotice("Playing elsewhere", words, ["Play here", () => this.#resume()]);
    }
    if (WORTH_RETRYING.includes(reason)) {
      const again = () => (wasIn ? this.#resume() : this.#connect(hello));
      return showNotice("Not just now", words, ["Try again", again]);
    }
    prefs.lastCode = "";
    savePrefs();
    if (reason === "left") {
      return showNotice("Farewell", words, ["Come back", () => this.#askWho()], startAgain);
    }
    showNotice(wasIn ? "That's that" : "No way in", words, startAgain);
  }
}
